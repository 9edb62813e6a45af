-- The functions that the game's engine adds to Lua.
local host = ...

function host.nothing() end

-- Scripts.
function loadstring(text, name) return host.compile(text, name or "=text") end
function load(read, name)
    local pieces = {}
    for piece in read do
        if piece == "" then break end
        pieces[#pieces + 1] = piece
    end
    return host.compile(table.concat(pieces), name or "=text")
end
function collectgarbage() return 0 end
gcinfo = collectgarbage
debug = {traceback = function(message) return message or "" end}
function debug.getinfo(level)
    local source, line = host.frame(type(level) == "number" and level or 1)
    return source and {source = source, short_src = source:sub(2), currentline = line} or nil
end

host.variables = {}
lua = {Trace = host.nothing, Warn = host.nothing, Flush = host.nothing, ReadFile = host.read}
Trace, Warn = lua.Trace, lua.Warn
function lua.ReportScriptError(message) host.report("warning", "script-report", tostring(message)) end
function lua.GetThreadVariable(name) return host.variables[name] end
Var = lua.GetThreadVariable
function lua.RunWithThreadVariables(body, variables, ...)
    local outer = host.variables
    host.variables = setmetatable({}, {__index = outer})
    for name, value in pairs(variables) do host.variables[name] = value end
    local function restore(...)
        host.variables = outer
        return ...
    end
    return restore(body(...))
end

-- Random numbers are the same each time, so that an edit changes nothing else in the picture.
local seed = 20031
MersenneTwister = {}
function MersenneTwister.Seed(number) seed = math.floor(math.abs(number)) % 2147483646 + 1 end
function MersenneTwister.Random(low, high)
    seed = seed * 48271 % 2147483647
    local share = (seed - 1) / 2147483646
    if not low then return share end
    if not high then low, high = 1, low end
    if high < low then error("bad argument to 'random' (interval is empty)", 2) end
    return math.floor(low) + math.floor(share * (math.floor(high) - math.floor(low) + 1))
end
math.random, math.randomseed = MersenneTwister.Random, MersenneTwister.Seed

-- Enumerations.
Enum = {}
local facts = {}
function Enum:GetName() return facts[self].name end
function Enum:Reverse() return facts[self].reverse end
for name, words in pairs(host.enumerations) do
    local values, reverse = setmetatable({}, {__index = Enum}), {}
    for word in words:gmatch("%S+") do
        local value = word:byte() == 95 and name .. word or word
        reverse[value], reverse[word:sub(2):lower()] = #values, #values
        values[#values + 1] = value
    end
    facts[values] = {name = name, reverse = reverse}
    host.enumerations[name], _G[name] = values, values
end

function host.short(value) return (tostring(value):gsub("^[^_]*_", "")) end
for name in ([[CourseType CustomDifficulty JudgmentLine Month MultiPlayer PeakComboAward PlayMode PlayerNumber
        RadarCategory SortOrder Stage StageAward TapNoteScore UnlockRewardType CourseDifficulty]]):gmatch("%S+") do
    _G[name .. "ToString"] = host.short
    _G[name .. "ToLocalizedString"] = function(value)
        return host.string(name, host.short(value)) or host.short(value)
    end
end

-- Numbers and text.
function approach(value, goal, step) return value + clamp(goal - value, -step, step) end
function multiapproach(values, goals, steps, factor)
    for i, value in ipairs(values) do values[i] = approach(value, goals[i], steps[i] * (factor or 1)) end
    return values
end
function lerp_color(share, from, to)
    local mixed = {}
    for i = 1, 4 do mixed[i] = from[i] + share * (to[i] - from[i]) end
    return mixed
end
function Basename(path) return path:reverse():match("^/*([^/]*)"):reverse() end
function mbstrlen(text) return select(2, text:gsub("[^\128-\191]", "")) end
function BinaryToHex(bytes) return (bytes:gsub(".", function(c) return ("%02x"):format(c:byte()) end)) end
function URLEncode(text) return (text:gsub("%W", function(c) return ("%%%02X"):format(c:byte()) end)) end
function commify(number, separator)
    local sign, whole, rest = tostring(number):match("^(%D*)(%d*)(.*)")
    return sign .. whole:reverse():gsub("%d%d%d", "%0\1"):gsub("\1$", ""):reverse()
        :gsub("\1", separator or ",") .. rest
end
function FormatPercentScore(share) return ("%.2f%%"):format(math.floor(share * 10000 + 1e-6) / 100) end
function PrettyPercent(part, whole) return ("%.2f%%"):format(100 * part / whole) end
function FormatNumberAndSuffix(number)
    local isTeen = math.floor(number % 100 / 10) == 1
    return number .. (not isTeen and ({"st", "nd", "rd"})[number % 10] or "th")
end
for name, form in pairs{MMSS = "%02d:%02d", MSS = "%d:%02d", MMSSMsMs = "%02d:%05.2f", MSSMsMs = "%d:%05.2f",
                        MMSSMsMsMs = "%02d:%06.3f"} do
    _G["SecondsTo" .. name] = function(seconds) return form:format(seconds / 60, seconds % 60) end
end
function SecondsToHHMMSS(seconds) return ("%02d:"):format(seconds / 3600) .. SecondsToMMSS(seconds % 3600) end
function JsonDecode() return {} end
function JsonEncode() return "{}" end

-- The machine. Its date is an ordinary one, with no holiday for a theme to dress up for.
for name, value in pairs{
    Year = 2024, MonthOfYear = 5, DayOfMonth = 12, DayOfYear = 163, Weekday = 3, Hour = 12, Minute = 0, Second = 0,
    ProductFamily = "ITGmania", ProductVersion = "0.9.0", ProductID = "ITGmania 0.9", VersionDate = "20240612",
    VersionTime = "12:00:00", IsNetConnected = false, IsNetSMOnline = false, IsSMOnlineLoggedIn = false,
    ConnectToServer = false, GetServerName = "", GetLifeDifficulty = 4, GetTimingDifficulty = 4,
    GetUnlockEntryIndexToCelebrate = -1, get_music_file_length = 0, get_sound_driver_list = {},
    GetScreenAspectRatio = SCREEN_WIDTH / SCREEN_HEIGHT, GetThemeAspectRatio = SCREEN_WIDTH / SCREEN_HEIGHT,
} do
    _G[name] = function() return value end
end
for name in ("CloseConnection ReportStyle SaveScreenshot convert_xml_bgs update_centering"):gmatch("%S+") do
    _G[name] = host.nothing
end
GetTimeSinceStart = host.now
ASPECT_SCALE_FACTOR, NUM_PLAYERS, REFRESH_DEFAULT = SCREEN_WIDTH, 2, 0
ArrowEffects = setmetatable({}, {__index = function() return function() return 0 end end})
ScreenSystemLayerHelpers = {GetCreditsMessage = function() return "" end}
