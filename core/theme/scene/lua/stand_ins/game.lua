-- The game's state, as the user has set it. What is not set here is empty: see classes.lua.
local host = ...
local game, fill, new, the = host.game, host.fill, host.new, host.the
local song = game.song

local numbers = {"PlayerNumber_P1", "PlayerNumber_P2"}
local indices = {PlayerNumber_P1 = 1, PlayerNumber_P2 = 2, P1 = 1, P2 = 2, [0] = 1, [1] = 2}

local function playerOf(number)
    return game.players[indices[number] or error("expected a PlayerNumber, got " .. tostring(number), 3)]
end

local function joined()
    local list = {}
    for index, player in ipairs(game.players) do list[#list + 1] = player.hasJoined and numbers[index] or nil end
    return list
end

local function hasJoined(_, number) return playerOf(number).hasJoined end
local function joinedCount() return #joined() end
local function field(name) return function(self) return rawget(self, name) end end
local function capitalised(word) return word:sub(1, 1):upper() .. word:sub(2) end

-- Preferences.
local preferences = {
    BackgroundFitMode = "BackgroundFitMode_CoverPreserve", BGBrightness = 0.7, Center1Player = false,
    CoinMode = "CoinMode_Home", CoinsPerCredit = 1, CoursesToShowRanking = "", CurrentGame = "dance",
    CustomSongsLoadTimeout = 5, CustomSongsMaxMegabytes = 5, CustomSongsMaxSeconds = 120, DefaultLocalProfileIDP1 = "",
    DefaultLocalProfileIDP2 = "", DefaultModifiers = "", DisplayAspectRatio = SCREEN_WIDTH / SCREEN_HEIGHT,
    DisplayColorDepth = 32, DisplayHeight = SCREEN_HEIGHT, DisplayId = "", DisplayWidth = SCREEN_WIDTH,
    EasterEggs = true, EditorNoteSkinP1 = "default", EditorNoteSkinP2 = "default", EventMode = true,
    GlobalOffsetSeconds = 0, HarshHotLifePenalty = true, Language = "en", LifeDifficultyScale = 1,
    LongVerSongSeconds = 150, MarathonVerSongSeconds = 300, MaxHighScoresPerListForMachine = 10,
    MaxHighScoresPerListForPlayer = 3, MaxRegenComboAfterMiss = 5, MemoryCards = false, MenuTimer = false,
    MinTNSToScoreNotes = "TapNoteScore_None", MusicWheelSwitchSpeed = 15, OnlyDedicatedMenuButtons = false,
    PercentageScoring = true, Premium = "Premium_DoubleFor1Credit", RefreshRate = 0, RegenComboAfterMiss = 5,
    ShowBanners = true, ShowCaution = true, ShowInstructions = true, ShowNativeLanguage = true, SongsPerPlay = 3,
    SoundVolume = 1, StretchBackgrounds = false, Theme = THEME:GetCurThemeName(), ThreeKeyNavigation = false,
    TimingWindowAdd = 0, TimingWindowScale = 1, TimingWindowSecondsHold = 0.25, TimingWindowSecondsMine = 0.09,
    TimingWindowSecondsRoll = 0.5, TimingWindowSecondsW1 = 0.0225, TimingWindowSecondsW2 = 0.045,
    TimingWindowSecondsW3 = 0.09, TimingWindowSecondsW4 = 0.135, TimingWindowSecondsW5 = 0.18,
    CenterImageAddHeight = 0, CenterImageAddWidth = 0, CenterImageTranslateX = 0, CenterImageTranslateY = 0,
    VideoRenderers = "opengl", VisualDelaySeconds = 0, Windowed = true,
}
local values = {}
for name, value in pairs(preferences) do values[name:lower()] = value end
for name, text in pairs(game.preferences) do
    values[name:lower()] = tonumber(text) or text == "true" or text ~= "false" and text
end
fill("PrefsManager", {
    GetPreference = function(_, name) return values[name:lower()] end,
    PreferenceExists = function(_, name) return values[name:lower()] ~= nil end,
    SetPreference = function(self, name, value) values[name:lower()] = value return self end,
})

-- The game and its style.
local styleTypes = {versus = "TwoPlayersTwoSides", double = "OnePlayerTwoSides", couple = "TwoPlayersTwoSides",
                    routine = "TwoPlayersSharedSides"}
local columns = {double = 8, routine = 8, solo = 6}
local function styleNamed(name) return new("Style", {name = name}) end
local style = styleNamed(game.style)
fill("Style", {
    GetName = field("name"),
    GetStyleType = function(self) return "StyleType_" .. (styleTypes[self.name] or "OnePlayerOneSide") end,
    GetStepsType = function(self)
        return "StepsType_Dance_" .. capitalised(self.name == "versus" and "single" or self.name)
    end,
    ColumnsPerPlayer = function(self) return columns[self.name] or 4 end,
    GetWidth = function(self) return 64 * self:ColumnsPerPlayer() end,
    GetColumnInfo = function(self, _, column)
        return {Name = ({"Left", "Down", "Up", "Right"})[(column - 1) % 4 + 1], Track = column - 1,
                XOffset = 64 * (column - 0.5) - self:GetWidth() / 2}
    end,
})
fill("Game", {GetName = "dance"})
fill("GameManager", {GetStylesForGame = function()
    return {styleNamed("single"), styleNamed("versus"), styleNamed("double")}
end})
fill("ArchHooks", {GetArchName = "Unix", AppHasFocus = true})
fill("RageDisplay", {GetDisplayWidth = SCREEN_WIDTH, GetDisplayHeight = SCREEN_HEIGHT, GetFPS = 60,
                     SupportsRenderToTexture = true})
fill("NoteSkinManager", {GetNoteSkinNames = function() return {"default"} end})

-- The song has a chart of each difficulty, and a course is that song alone.
local charts, chartOf = {}, {}
for index, difficulty in ipairs(Difficulty) do
    chartOf[difficulty] = new("Steps", {difficulty = difficulty, meter = 3 * index - 2})
    charts[index] = index <= 5 and chartOf[difficulty] or nil
end
for index = 2, 1, -1 do
    local player = game.players[index]
    player.steps = chartOf["Difficulty_" .. player.difficulty] or charts[3]
    player.steps.meter = player.meter
    player.state = new("PlayerState", {number = numbers[index], options = new("PlayerOptions")})
    player.profile = new("Profile", {name = player.name, user = {}})
    player.stats = new("PlayerStageStats", {player = player})
end
local function allCharts() return {unpack(charts)} end
local function bpms() return {song.bpm, song.bpm} end
local function beatAt(_, seconds) return seconds * song.bpm / 60 end
local function beatNow() return beatAt(nil, host.now()) end
local function listOf(name) return function() return {the(name)} end end
local fullTitle = song.subtitle == "" and song.title or song.title .. " " .. song.subtitle

fill("Song", {
    GetMainTitle = song.title, GetDisplayMainTitle = song.title, GetTranslitMainTitle = song.title,
    GetDisplaySubTitle = song.subtitle, GetTranslitSubTitle = song.subtitle, GetDisplayFullTitle = fullTitle,
    GetTranslitFullTitle = fullTitle, GetDisplayArtist = song.artist, GetTranslitArtist = song.artist,
    GetGroupName = song.group, GetSongDir = (song.folder or "/Songs/" .. song.group .. "/" .. song.title) .. "/",
    HasBanner = song.banner ~= nil, GetBannerPath = song.banner or host.nothing, GetJacketPath = host.nothing,
    HasBackground = song.background ~= nil, GetBackgroundPath = song.background or host.nothing,
    GetCDTitlePath = host.nothing, GetDisplayBpms = bpms, MusicLengthSeconds = song.seconds,
    GetLastSecond = song.seconds, GetStepsSeconds = song.seconds, GetLastBeat = beatAt(nil, song.seconds),
    GetAllSteps = allCharts, GetStepsByStepsType = allCharts, HasStepsType = true, HasStepsTypeAndDifficulty = true,
    GetOneSteps = function(_, _, difficulty) return chartOf[difficulty] end, IsDisplayBpmConstant = true,
    IsEnabled = true, GetStageCost = 1,
})
local chart = {GetDifficulty = field("difficulty"), GetMeter = field("meter"), GetStepsType = style:GetStepsType()}
fill("Steps", chart)
fill("Steps", {GetDisplayBpms = bpms, IsDisplayBpmConstant = true})
fill("Trail", {GetDifficulty = "Difficulty_Medium", GetMeter = game.players[1].meter, GetStepsType = chart.GetStepsType,
               GetLengthSeconds = song.seconds, GetTrailEntries = listOf("TrailEntry")})
fill("TrailEntry", {GetSteps = game.players[1].steps})
fill("Course", {GetDisplayFullTitle = fullTitle, GetTranslitFullTitle = fullTitle, GetAllTrails = listOf("Trail"),
                GetCourseEntries = listOf("CourseEntry"), GetNumCourseEntries = 1, GetEstimatedNumStages = 1,
                GetTotalSeconds = song.seconds})
fill("TimingData", {
    GetActualBPM = bpms, GetBPMs = function() return {song.bpm} end, GetBPMAtBeat = song.bpm,
    GetBeatFromElapsedTime = beatAt, GetElapsedTimeFromBeat = function(_, beat) return beat * 60 / song.bpm end,
})
fill("SongPosition", {GetSongBeat = beatNow, GetSongBeatNoOffset = beatNow, GetSongBeatVisible = beatNow,
                      GetMusicSeconds = host.now, GetMusicSecondsVisible = host.now, GetCurBPS = song.bpm / 60})
fill("SongManager", {GetAllSongs = listOf("Song"), GetSongsInGroup = listOf("Song"), GetNumSongs = 1,
                     GetNumSongGroups = 1, GetSongGroupNames = function() return {song.group} end})
SongUtil = {GetPlayableSteps = allCharts, IsStepsPlayable = host.constant(true),
            IsStepsTypePlayable = host.constant(true)}
TrailUtil = {GetNumSongs = host.constant(1), GetTotalSeconds = host.constant(song.seconds)}
function GetCustomDifficulty(_, difficulty) return host.short(difficulty) end
function StepsToCustomDifficulty(steps) return host.short(steps:GetDifficulty()) end
TrailToCustomDifficulty = StepsToCustomDifficulty
function OldStyleStringToDifficulty(name) return "Difficulty_" .. capitalised(name:lower()) end

-- The players.
local function unset(name) return host.option(name, host.nothing) end
local function one(name) return host.option(name, host.constant(1)) end
fill("PlayerOptions", {XMod = one("XMod"), CMod = unset("CMod"), MMod = unset("MMod"), ScrollSpeed = one("ScrollSpeed"),
                       NoteSkin = host.option("NoteSkin", host.constant("default"))})
fill("SongOptions", {MusicRate = one("MusicRate")})
fill("PlayerState", {GetPlayerNumber = field("number"), GetPlayerOptions = field("options"),
                     GetCurrentPlayerOptions = field("options"), GetHealthState = "HealthState_Alive"})
fill("Profile", {GetDisplayName = field("name"), GetUserTable = field("user")})
local machine = new("Profile", {name = "", user = {}})
the("Profile").name, the("Profile").user = "", {}
fill("ProfileManager", {
    GetProfile = function(_, number) return playerOf(number).profile end, GetMachineProfile = machine,
    GetPlayerName = function(_, number) return playerOf(number).name end,
})
fill("MemoryCardManager", {GetCardState = "MemoryCardState_none"})

-- Their results are those of so many notes, each either perfect or missed.
local notes = 400
function GetGradeFromPercent(share)
    local tiers = tonumber(host.metric("PlayerStageStats", "NumGradeTiersUsed") and
        THEME:GetMetric("PlayerStageStats", "NumGradeTiersUsed")) or 0
    for tier = 1, tiers do
        local least = THEME:GetMetric("PlayerStageStats", ("GradePercentTier%02d"):format(tier))
        if share >= (least or 0) then return Grade[tier] end
    end
    return Grade[math.max(tiers, 1)]
end
local function hits(self) return math.floor(self.player.score * notes + 0.5) end
fill("PlayerStageStats", {
    GetPercentDancePoints = function(self) return self.player.score end, GetActualDancePoints = hits, MaxCombo = hits,
    GetPossibleDancePoints = notes, GetCurrentPossibleDancePoints = notes, GetCurrentLife = 0.5,
    GetScore = function(self) return math.floor(self.player.score * 1e6) end,
    GetGrade = function(self) return GetGradeFromPercent(self.player.score) end,
    GetTapNoteScores = function(self, score)
        return ({W1 = hits(self), Miss = notes - hits(self)})[host.short(score)] or 0
    end,
    GetPlayedSteps = function(self) return {self.player.steps} end, GetStageAward = host.nothing,
    GetPeakComboAward = host.nothing, GetMachineHighScoreIndex = -1, GetPersonalHighScoreIndex = -1,
})
fill("RadarValues", {GetValue = function(_, category)
    return ({Notes = notes, TapsAndHolds = notes})[host.short(category)] or 0
end})
fill("StageStats", {GetPlayerStageStats = function(_, number) return playerOf(number).stats end,
                    GetPlayedSongs = listOf("Song"), OnePassed = true})
fill("StatsManager", {GetStagesPlayed = 1})
fill("LifeMeter", {GetLife = 0.5})

local environment = {}
local isCourse = game.playMode == "Nonstop" or game.playMode == "Oni" or game.playMode == "Endless"
fill("WheelBase", {GetSelectedType = isCourse and "WheelItemDataType_Course" or "WheelItemDataType_Song"})
fill("GameState", {
    Env = environment, IsHumanPlayer = hasJoined, IsPlayerEnabled = hasJoined, IsSideJoined = hasJoined,
    GetHumanPlayers = joined, GetEnabledPlayers = joined, GetNumPlayersEnabled = joinedCount,
    GetNumSidesJoined = joinedCount, GetMasterPlayerNumber = joined()[1] or numbers[1],
    GetPlayerState = function(_, number) return playerOf(number).state end,
    GetCurrentSteps = function(_, number) return playerOf(number).steps end,
    GetPlayerDisplayName = function(_, number) return playerOf(number).name end,
    GetPreferredDifficulty = function(_, number) return playerOf(number).steps.difficulty end,
    GetCurrentStyle = style, GetPlayMode = "PlayMode_" .. game.playMode, IsCourseMode = isCourse,
    IsBattleMode = game.playMode == "Battle" or game.playMode == "Rave",
    GetCurrentCourse = isCourse and the("Course") or host.nothing,
    GetCurrentTrail = isCourse and the("Trail") or host.nothing,
    GetCoinMode = function() return values.coinmode end, GetPremium = function() return values.premium end,
    IsEventMode = function() return values.eventmode end, GetCoinsNeededToJoin = 1, EnoughCreditsToJoin = true,
    GetCurrentStage = function() return values.eventmode and "Stage_Event" or "Stage_1st" end,
    GetNumStagesLeft = 3, GetSmallestNumStagesLeftForAnyHumanPlayer = 3, GetSortOrder = "SortOrder_Group",
    GetCurMusicSeconds = host.now, GetSongBeat = beatNow, GetSongBeatNoOffset = beatNow, GetSongBPS = song.bpm / 60,
    PlayerUsingBothSides = game.style == "double",
})
