-- The names in the Lua API of StepMania 5.1 and ITGmania, and the kind of value that each method gives. A method that
-- no other file fills in gives an empty value of its kind. One that is not named here is a mistake in the script.
local host = ...

host.classes = {
    Actor = {
        ActorFrame = "AddWrapperState GetNumWrapperStates GetWrapperState",
        self = [[Draw LyricCommand Real RealInverse RemoveWrapperState RunCommandsRecursively SetFakeParent SetHeight
            SetSize SetTextureFiltering SetWidth addcommand compound name pause play scale_or_crop_background
            scale_or_crop_background_no_move set_tween_uses_effect_delta texturetranslate zbias]],
        boolean = "GetCommand GetVisible get_tween_uses_effect_delta", color = "GetDiffuse GetGlow",
        number = [[GetDiffuseAlpha GetEffectDelta GetHAlign GetNumStates GetSecsIntoEffect GetVAlign GetZoomedHeight
            GetZoomedWidth geteffectmagnitude getrotation]],
        Actor = "GetFakeParent GetParent", string = "GetName",
    },
    ActorFrame = {
        base = "Actor", boolean = "AddChildFromPath", Actor = "GetChild", table = "GetChildren",
        none = "GetDrawFunction", number = "GetNumChildren GetUpdateRate",
        self = [[RemoveAllChildren RemoveChild RunCommandsOnChildren SetAmbientLightColor SetDiffuseLightColor
            SetDrawByZPosition SetDrawFunction SetFOV SetLightDirection SetSpecularLightColor SetUpdateFunction
            SetUpdateRate SortByDrawOrder playcommandonchildren playcommandonleaves propagate propagatecommand
            runcommandsonleaves]],
    },
    ActorFrameTexture = {
        base = "ActorFrame",
        self = "Create EnableAlphaBuffer EnableDepthBuffer EnableFloat EnablePreserveTexture SetTextureName",
        RageTexture = "GetTexture",
    },
    ActorMultiTexture = {
        base = "Actor", number = "AddTexture",
        self = "ClearTextures SetEffectMode SetSizeFromTexture SetTextureCoords SetTextureMode",
    },
    ActorMultiVertex = {
        base = "Actor",
        self = [[AddState AddQuadState ForceStateUpdate LoadTexture RemoveState RemoveQuadState SetAllStateDelays
            SetDecodeMovie SetDrawState SetEffectMode SetLineWidth SetNumVertices SetQuadState SetSecondsIntoAnimation
            SetState SetStateData SetStateProperties SetTexture SetTextureMode SetUseAnimationState SetVertex
            SetVertices SetVertsFromSplines]],
        DrawMode = "GetCurrDrawMode GetDestDrawMode",
        number = [[GetCurrFirstToDraw GetCurrNumToDraw GetDestFirstToDraw GetDestNumToDraw GetNumStates GetNumQuadStates
            GetNumVertices GetQuadState GetState]],
        boolean = "GetDecodeMovie GetUseAnimationState", CubicSplineN = "GetSpline", table = "GetStateData",
        RageTexture = "GetTexture",
    },
    ActorProxy = {base = "Actor", Actor = "GetTarget", self = "SetTarget"},
    ActorScroller = {
        base = "ActorFrame",
        number = [[GetCurrentItem GetDestinationItem GetFullScrollLengthSeconds GetNumItems GetSecondsPauseBetweenItems
            GetSecondsToDestination getsecondtodestination]],
        self = [[PositionItems ScrollThroughAllItems ScrollWithPadding SetCurrentAndDestinationItem SetDestinationItem
            SetFastCatchup SetLoop SetMask SetNumItemsToDraw SetNumSubdivisions SetPauseCountdownSeconds
            SetSecondsPauseBetweenItems SetSecondsPerItem SetTransformFromFunction SetTransformFromHeight
            SetTransformFromWidth SetWrap scrollthroughallitems scrollwithpadding setfastcatchup setnumsubdivisions
            setsecondsperitem]],
    },
    ActorSound = {
        base = "Actor", RageSound = "get", boolean = "get_is_action",
        self = "load pause play playforplayer set_is_action stop",
    },
    AnnouncerManager = {
        boolean = "DoesAnnouncerExist", table = "GetAnnouncerNames", string = "GetCurrentAnnouncer",
        self = "SetCurrentAnnouncer",
    },
    ArchHooks = {boolean = "AppHasFocus", string = "GetArchName"},
    BPMDisplay = {
        base = "BitmapText", string = "GetText", self = "SetFromCourse SetFromGameState SetFromSong SetFromSteps",
    },
    Banner = {
        base = "Sprite", number = "GetPercentScrolling", boolean = "GetScrolling",
        self = [[LoadBackgroundFromUnlockEntry LoadBannerFromUnlockEntry LoadCardFromCharacter LoadFromCachedBanner
            LoadFromCourse LoadFromSong LoadFromSongGroup LoadFromSortOrder LoadIconFromCharacter ScaleToClipped
            SetScrolling scaletoclipped]],
    },
    BitmapText = {
        base = "Actor",
        self = [[AddAttribute ClearAttributes DiffuseAndStroke PixelFont Stroke distort getstrokecolor jitter
            max_dimension_use_zoom rainbowscroll set_mult_attrs_with_diffuse settextf undistort]],
        string = "GetText", boolean = "get_mult_attrs_with_diffuse",
    },
    Character = {
        string = [[GetCardPath GetCharacterDir GetCharacterID GetDanceAnimationPath GetDisplayName GetIconPath
            GetModelPath GetRestAnimationPath GetSongSelectIconPath GetStageIconPath GetWarmUpAnimationPath]],
    },
    CharacterManager = {
        table = "GetAllCharacters", Character = "GetCharacter GetRandomCharacter", number = "GetCharacterCount",
    },
    ComboGraph = {base = "ActorFrame", self = "Load Set"},
    ControllerStateDisplay = {base = "ActorFrame", self = "LoadGameController LoadMultiPlayer"},
    Course = {
        boolean = [[AllSongsAreFixed HasBackground HasBanner HasMods HasTimedMods IsAnEdit IsAutogen IsEndless IsNonstop
            IsOni IsPlayableIn IsRanking]],
        table = "GetAllTrails GetCourseEntries",
        string = [[GetBackgroundPath GetBannerPath GetCourseDir GetDescription GetDisplayFullTitle GetGroupName
            GetScripter GetTranslitFullTitle]],
        CourseEntry = "GetCourseEntry", CourseType = "GetCourseType",
        number = "GetEstimatedNumStages GetGoalSeconds GetNumCourseEntries GetTotalSeconds", PlayMode = "GetPlayMode",
    },
    CourseContentsList = {base = "ActorScroller", self = "SetFromGameState"},
    CourseEntry = {
        number = "GetGainLives GetGainSeconds GetNumModChanges", string = "GetNormalModifiers GetTextDescription",
        Song = "GetSong", boolean = "IsFixedSong IsSecret",
    },
    CryptManager = {string = "GenerateRandomUUID MD5File MD5String SHA1File SHA1String SHA256File SHA256String"},
    CubicSplineN = {
        self = [[solve set_point set_coefficients set_spatial_extent set_size set_dimension set_loop set_polygonal
            set_dirty destroy]],
        table = "evaluate evaluate_derivative evaluate_second_derivative evaluate_third_derivative get_coefficients",
        number = "get_spatial_extent get_max_t get_dimension", none = "get_size",
        boolean = "empty get_loop get_polygonal get_dirty",
    },
    DeviceList = {base = "BitmapText"},
    DifficultyIcon = {base = "Sprite", self = "SetFromDifficulty SetFromSteps SetFromTrail SetPlayer Unset"},
    DisplayMode = {number = "GetWidth GetHeight GetRefreshRate"},
    DisplaySpec = {
        string = "GetId GetName", DisplayMode = "GetCurrentMode", table = "GetSupportedModes", boolean = "IsVirtual",
    },
    DisplaySpecs = {},
    FadingBanner = {
        base = "ActorFrame", number = "GetLatestIndex",
        self = [[LoadCardFromCharacter LoadCourseFallback LoadFallback LoadFromCourse LoadFromSong LoadFromSongGroup
            LoadFromSortOrder LoadIconFromCharacter LoadRandom LoadRoulette ScaleToClipped scaletoclipped]],
    },
    Game = {boolean = "CountNotesSeparately GetSeparateStyles", TapNoteScore = "GetMapJudgmentTo", string = "GetName"},
    GameCommand = {
        string = [[GetAnnouncer GetName GetPreferredModifiers GetProfileID GetScreen GetSongGroup GetStageModifiers
            GetText GetUrl]],
        Character = "GetCharacter", Course = "GetCourse", Difficulty = "GetCourseDifficulty GetDifficulty",
        number = "GetIndex", MultiPlayer = "GetMultiPlayer", PlayMode = "GetPlayMode", Song = "GetSong",
        SortOrder = "GetSortOrder", Steps = "GetSteps", Style = "GetStyle", Trail = "GetTrail",
    },
    GameManager = {
        StepsType = "GetFirstStepsTypeForGame", boolean = "IsGameEnabled", string = "StepsTypeToLocalizedString",
        self = "SetGame", table = "GetEnabledGames GetStylesForGame",
    },
    GameSoundManager = {
        self = "DimMusic PlayAnnouncer PlayMusicPart PlayOnce StopMusic IsTimingDelayed", number = "GetPlayerBalance",
    },
    GameState = {
        self = [[AddStageToPlayer ApplyGameCommand ApplyPreferredModifiers ApplyPreferredSongOptionsToOtherLevels
            ApplyStageModifiers ClearStageModifiersIllegalForCourse InsertCoin InsertCredit JoinPlayer LoadProfiles
            RefreshNoteSkinData Reset ResetPlayerOptions SaveLocalData SaveProfiles SetAutoGenFarg SetCharacter
            SetCurrentCourse SetCurrentPlayMode SetCurrentSong SetCurrentSteps SetCurrentStyle SetCurrentTrail
            SetFailTypeExplicitlySet SetJukeboxUsesModifiers SetMultiplayer SetNumMultiplayerNoteFields
            SetPreferredDifficulty SetPreferredSong SetPreferredSongGroup SetSongOptions SetStepsForEditMode
            SetTemporaryEventMode ShowW1 StoreRankingName UnjoinPlayer prepare_song_for_gameplay]],
        boolean = [[AnyPlayerHasRankingFeats CanSafelyEnterGameplay CurrentOptionsDisqualifyPlayer Dopefish
            EnoughCreditsToJoin GetGameplayLeadIn GetMultiplayer GetSongDelay GetSongFreeze GetWorkoutGoalComplete
            HasEarnedExtraStage HaveProfileToLoad HaveProfileToSave InStepEditor IsAnExtraStage
            IsAnyHumanPlayerUsingMemoryCard IsBattleMode IsCourseMode IsDemonstration IsDraw IsEventMode IsExtraStage
            IsExtraStage2 IsGoalComplete IsHumanPlayer IsPlayerEnabled IsSideJoined IsWinner JoinInput
            PlayerIsUsingModifier PlayersCanJoin]],
        table = "Env GetEnabledPlayers GetHumanPlayers",
        number = [[GetAutoGenFarg GetCoins GetCoinsNeededToJoin GetCourseSongIndex GetCurMusicSeconds
            GetCurrentStageIndex GetEditCourseEntryIndex GetGameSeed GetLastGameplayDuration GetLoadingCourseSongIndex
            GetNumMultiplayerNoteFields GetNumPlayersEnabled GetNumSidesJoined
            GetNumStagesForCurrentSongAndStepsOrCourse GetNumStagesLeft GetSmallestNumStagesLeftForAnyHumanPlayer
            GetSongBPS GetSongBeat GetSongBeatNoOffset GetSongPercent GetStageSeed]],
        Character = "GetCharacter", CoinMode = "GetCoinMode", Course = "GetCurrentCourse", Game = "GetCurrentGame",
        Song = "GetCurrentSong GetPreferredSong", Stage = "GetCurrentStage",
        Steps = "GetCurrentSteps GetEditSourceSteps", none = "GetCurrentStepsCredits", Style = "GetCurrentStyle",
        Trail = "GetCurrentTrail",
        string = [[GetDefaultSongOptions GetEditLocalProfileID GetExpandedSectionName GetPlayerDisplayName
            GetPreferredSongGroup GetSongOptions GetSongOptionsString]],
        EarnedExtraStage = "GetEarnedExtraStage",
        Difficulty = "GetEasiestStepsDifficulty GetHardestStepsDifficulty GetPreferredDifficulty",
        Profile = "GetEditLocalProfile", PlayerNumber = "GetMasterPlayerNumber",
        PlayerState = "GetMultiPlayerState GetPlayerState", PlayMode = "GetPlayMode", Premium = "GetPremium",
        SongOptions = "GetSongOptionsObject", SongPosition = "GetSongPosition", SortOrder = "GetSortOrder",
        StageResult = "GetStageResult",
    },
    GradeDisplay = {base = "ActorFrame", self = "Load SetGrade"},
    GraphDisplay = {base = "ActorFrame", self = "Load Set"},
    GrooveRadar = {base = "ActorFrame", self = "SetEmpty SetFromRadarValues SetFromValues"},
    HelpDisplay = {
        base = "BitmapText", self = "SetSecsBetweenSwitches SetTipsColonSeparated setfromsongorcourse settips",
        table = "gettips",
    },
    HighScore = {
        string = "GetDate GetModifiers GetName", Grade = "GetGrade",
        number = "GetHoldNoteScore GetMaxCombo GetPercentDP GetScore GetSurvivalSeconds GetTapNoteScore",
        PeakComboAward = "GetPeakComboAward", RadarValues = "GetRadarValues", StageAward = "GetStageAward",
        boolean = "IsFillInMarker",
    },
    HighScoreList = {table = "GetHighScores", HighScore = "GetHighestScoreOfName", number = "GetRankOfName"},
    HoldJudgment = {base = "ActorFrame", self = "LoadFromMultiPlayer"},
    HoldNoteResult = {
        HoldNoteScore = "GetHoldNoteScore",
        number = "GetLife GetOverlappedTime GetLastHeldBeat GetCheckpointsHit GetCheckpointsMissed",
        boolean = "GetHeld GetActive",
    },
    HttpRequestFuture = {self = "Cancel"},
    InputFilter = {number = "GetMouseWheel GetMouseX GetMouseY"},
    InputList = {base = "BitmapText"},
    LifeMeter = {base = "ActorFrame", number = "GetLife", boolean = "IsFailing IsHot IsInDanger"},
    LifeMeterBattery = {base = "LifeMeter", self = "ChangeLives", number = "GetLivesLeft GetTotalLives"},
    MemoryCardManager = {MemoryCardState = "GetCardState", string = "GetName"},
    MenuTimer = {
        base = "ActorFrame", number = "GetSeconds",
        self = "SetSeconds disable pause setseconds silent start stealth stop",
    },
    MessageManager = {self = "Broadcast SetLogging"},
    MeterDisplay = {base = "ActorFrame", self = "SetStreamWidth"},
    ModIconRow = {base = "ActorFrame", self = "Load"},
    Model = {
        base = "Actor", string = "GetDefaultAnimation", number = "GetNumStates",
        self = "SetDefaultAnimation loop playanimation position rate",
    },
    MusicWheel = {
        base = "WheelBase", boolean = "ChangeSort IsRouletting SelectCourse SelectSong", string = "GetSelectedSection",
        self = "Move", table = "GetCurrentSections",
    },
    NCSplineHandler = {
        CubicSplineN = "get_spline", number = "get_beats_per_t get_receptor_t",
        self = "set_beats_per_t set_receptor_t set_spline_mode set_subtract_song_beat",
        NoteColumnSplineMode = "get_spline_mode", boolean = "get_subtract_song_beat",
    },
    NetworkManager = {
        string = "EncodeQueryParameters UrlEncode", HttpRequestFuture = "HttpRequest", boolean = "IsUrlAllowed",
        WebSocketHandle = "WebSocket",
    },
    NoteColumnRenderer = {base = "Actor", NCSplineHandler = "get_pos_handler get_rot_handler get_zoom_handler"},
    NoteField = {
        base = "ActorFrame",
        boolean = "GetBeatBars",
        self = [[SetBeatBars SetBeatBarsAlpha did_hold_note did_tap_note set_pressed set_did_hold_note_callback
            set_did_tap_note_callback set_set_pressed_callback set_step_callback step]],
        table = "get_column_actors",
    },
    NoteSkinManager = {
        boolean = "DoesNoteSkinExist GetMetricB GetMetricBForNoteSkin",
        string = "GetMetric GetMetricForNoteSkin GetPath GetPathForNoteSkin",
        none = "GetMetricA GetMetricAForNoteSkin",
        number = "GetMetricF GetMetricFForNoteSkin GetMetricI GetMetricIForNoteSkin", table = "GetNoteSkinNames",
        Actor = "LoadActor LoadActorForNoteSkin",
    },
    OptionRow = {
        base = "ActorFrame", boolean = "FirstItemGoesDown HasFocus OneChoiceForAllPlayers",
        number = "GetChoiceInRowWithFocus GetNumChoices", LayoutType = "GetLayoutType", string = "GetName GetRowTitle",
        SelectType = "GetSelectType",
    },
    PaneDisplay = {base = "ActorFrame", self = "SetFromGameState"},
    PercentageDisplay = {base = "ActorFrame", self = "LoadFromStats"},
    Player = {
        base = "ActorFrame",
        self = [[ChangeLife SetLife SetActorWithComboPosition SetActorWithJudgmentPosition get_oitg_zoom_mode
            set_oitg_zoom_mode]],
        TimingData = "GetPlayerTimingData",
    },
    PlayerInfo = {LifeMeter = "GetLifeMeter", Steps = "GetStepsQueueWrapped"},
    PlayerOptions = {
        number = [[Alternate AttenuateX AttenuateY AttenuateZ BatteryLives Beat BeatMult BeatOffset BeatPeriod BeatY
            BeatYMult BeatYOffset BeatYPeriod BeatZ BeatZMult BeatZOffset BeatZPeriod Blind Blink Boomerang Boost Bounce
            BouncePeriod BounceOffset BounceZ BounceZPeriod BounceZOffset Brake Bumpy Bumpyn BumpyOffset BumpyPeriod
            BumpyX BumpyXOffset BumpyXPeriod Centered CMod Confusion ConfusionOffset ConfusionOffsetn ConfusionX
            ConfusionXOffset ConfusionXOffsetn ConfusionY ConfusionYOffset ConfusionYOffsetn Cover Cross Dark Darkn
            Digital DigitalOffset DigitalPeriod DigitalSteps DigitalZ DigitalZOffset DigitalZPeriod DigitalZSteps Dizzy
            Distant DrawSize DrawSizeBack Drunk DrunkOffset DrunkPeriod DrunkSpeed DrunkZ DrunkZOffset DrunkZPeriod
            DrunkZSpeed Expand ExpandPeriod Flip GetReversePercentForColumn Incoming Hallway Hidden HiddenOffset Invert
            ModTimerMult ModTimerOffset MaxScrollBPM Mini MMod MoveXn MoveYn MoveZn NoAttack ParabolaX ParabolaY
            ParabolaZ Passmark PlayerAutoPlay PulseInner PulseOffset PulseOuter PulsePeriod RandAttack RandomSpeed
            RandomVanish Reverse Reversen Roll Sawtooth SawtoothPeriod SawtoothZ SawtoothZPeriod ScrollBPM ScrollSpeed
            ShrinkLinear ShrinkMult Skew Space Split Square SquareOffset SquarePeriod SquareZ SquareZOffset
            SquareZPeriod Stealth Stealthn Sudden SuddenOffset TimeSpacing Tilt Tiny Tinyn Tipsy TipsyOffset TipsySpeed
            Tornado TornadoOffset TornadoPeriod TornadoZ TornadoZOffset TornadoZPeriod Twirl Wave WavePeriod XMod Xmode
            Zigzag ZigzagOffset ZigzagPeriod ZigzagZ ZigzagZOffset ZigzagZPeriod VisualDelay]],
        boolean = [[AttackMines Backwards Big BMRize Cosecant DizzyHolds Echo Floored GetStepAttacks
            IsEasierForSongAndSteps IsEasierForCourseAndTrail HoldRolls Left Little Mines Mirror MuteOnError NoFakes
            NoHands NoHolds NoJumps NoLifts NoMines NoQuads NoRolls NoStretch Overhead Planted Quick Right Shuffle
            Skippy SoftShuffle StealthPastReceptors StealthType Stomp SuperShuffle TurnNone Twister UsingReverse Wide
            ZBuffer HyperShuffle]],
        DrainType = "DrainSetting", FailType = "FailSetting",
        self = "FromString DisableTimingWindow ResetDisabledTimingWindows", LifeType = "LifeSetting",
        ModTimerType = "ModTimerSetting", TapNoteScore = "MinTNSToHideNotes", string = "NoteSkin",
        table = "GetDisabledTimingWindows",
    },
    PlayerStageStats = {
        boolean = "FailPlayer FullCombo FullComboOfScore GetFailed IsDisqualified",
        number = [[GetActualDancePoints GetAliveSeconds GetCaloriesBurned GetCurMaxScore GetCurrentCombo GetCurrentLife
            GetCurrentMissCombo GetCurrentPossibleDancePoints GetCurrentScoreMultiplier GetHoldNoteScores
            GetLessonScoreActual GetLessonScoreNeeded GetLifeRemainingSeconds GetMachineHighScoreIndex
            GetNumControllerSteps GetPercentDancePoints GetPercentageOfTaps GetPersonalHighScoreIndex
            GetPossibleDancePoints GetScore GetSongsPassed GetSongsPlayed GetSurvivalSeconds GetTapNoteScores
            MaxCombo]],
        TapNoteScore = "GetBestFullComboTapNoteScore",
        table = "GetComboList GetLifeRecord GetPlayedSteps GetPossibleSteps", Grade = "GetGrade",
        HighScore = "GetHighScore", PeakComboAward = "GetPeakComboAward",
        RadarValues = "GetRadarActual GetRadarPossible", StageAward = "GetStageAward",
        self = "SetCurMaxScore SetDancePointLimits SetScore",
    },
    PlayerState = {
        self = "ApplyPreferredOptionsToOtherLevels", PlayerOptions = "GetCurrentPlayerOptions GetPlayerOptions",
        HealthState = "GetHealthState", MultiPlayer = "GetMultiPlayerNumber", PlayerController = "GetPlayerController",
        PlayerNumber = "GetPlayerNumber", table = "GetPlayerOptionsArray",
        string = "GetPlayerOptionsString SetPlayerOptions", SongPosition = "GetSongPosition",
        number = "GetSuperMeterLevel",
    },
    PrefsManager = {
        none = "GetPreference", boolean = "PreferenceExists",
        self = "SetPreference SetPreferenceToDefault SavePreferences",
    },
    Profile = {
        self = [[AddCaloriesToDailyTotal AddScreenshot SetBirthYear SetCharacter SetDisplayName SetGoalCalories
            SetGoalSeconds SetGoalType SetIgnoreStepCountCalories SetIsMale SetLastUsedHighScoreName SetWeightPounds
            SetVoomax get_songs]],
        number = [[CalculateCaloriesFromHeartRate GetAge GetBirthYear GetCaloriesBurnedToday GetCoursesActual
            GetCoursesPercentComplete GetCoursesPossible GetGoalCalories GetGoalSeconds GetNumToasties
            GetNumTotalSongsPlayed GetPriority GetSongNumTimesPlayed GetSongsActual
            GetSongsAndCoursesPercentCompleteAllDifficulties GetSongsPercentComplete GetSongsPossible
            GetTotalCaloriesBurned GetTotalDancePoints GetTotalGameplaySeconds GetTotalHands GetTotalHolds GetTotalJumps
            GetTotalLifts GetTotalMines GetTotalNumSongsPlayed GetTotalRolls GetTotalSessionSeconds GetTotalSessions
            GetTotalStepsWithTopGrade GetTotalTapsAndHolds GetTotalTrailsWithTopGrade GetVoomax GetWeightPounds]],
        table = "GetAllUsedHighScoreNames GetUserTable",
        HighScoreList = "GetCategoryHighScoreList GetHighScoreList GetHighScoreListIfExists",
        Character = "GetCharacter",
        string = "GetDisplayName GetDisplayTotalCaloriesBurned GetGUID GetLastUsedHighScoreName",
        GoalType = "GetGoalType",
        boolean = "GetIgnoreStepCountCalories GetIsMale HasPassedAnyStepsInSong IsCodeUnlocked",
        Course = "GetLastPlayedCourse GetMostPopularCourse", Song = "GetLastPlayedSong GetMostPopularSong",
        ProfileType = "GetType",
    },
    ProfileManager = {
        Profile = "GetLocalProfile GetLocalProfileFromIndex GetMachineProfile GetProfile",
        table = "GetLocalProfileDisplayNames GetLocalProfileIDs",
        string = "GetLocalProfileIDFromIndex GetPlayerName GetProfileDir GetStatsPrefix LocalProfileIDToDir",
        number = "GetLocalProfileIndexFromID GetNumLocalProfiles GetSongNumTimesPlayed",
        boolean = [[IsPersistentProfile IsSongNew LastLoadWasTamperedOrCorrupt ProfileFromMemoryCardIsNew
            ProfileWasLoadedFromMemoryCard SaveLocalProfile SaveProfile]],
        self = "SaveMachineProfile SetStatsPrefix",
    },
    Quad = {base = "Sprite"},
    RadarValues = {number = "GetValue"},
    RageBezier2D = {
        self = "destroy set_from_bezier", number = "evaluate evaluate_y_from_x", RageQuadratic = "get_x get_y",
    },
    RageDisplay = {
        number = "GetCumFPS GetDisplayHeight GetDisplayWidth GetFPS GetVPF", DisplaySpecs = "GetDisplaySpecs",
        boolean = "SupportsFullscreenBorderlessWindow SupportsRenderToTexture",
    },
    RageFile = {
        boolean = "AtEOF Open", self = "ClearError Close Flush destroy", string = "GetError GetLine Read ReadBytes",
        number = "PutLine Seek Tell Write",
    },
    RageFileManager = {
        boolean = "DoesFileExist Copy Unzip", table = "GetDirListing", number = "GetFileSizeBytes GetHashForFile",
    },
    RageInput = {table = "GetDescriptions"},
    RageQuadratic = {
        number = "evaluate get_bezier get_bezier_end get_bezier_start get_slope",
        self = "set_from_bezier set_from_cubic",
    },
    RageSound = {number = "get_length", self = "SetParam SetProperty pitch speed volume"},
    RageTexture = {
        number = [[GetSourceWidth GetSourceHeight GetTextureWidth GetTextureHeight GetImageWidth GetImageHeight
            GetNumFrames]],
        string = "GetPath", table = "GetTextureCoordRect", self = "loop position rate Reload",
    },
    RageTextureRenderTarget = {base = "RageTexture", self = "BeginRenderingTo FinishRenderingTo"},
    RollingNumbers = {base = "BitmapText", self = "Load targetnumber"},
    RoomWheel = {base = "WheelBase", self = "Move"},
    ScoreDisplayAliveTime = {base = "BitmapText"},
    ScoreDisplayCalories = {base = "BitmapText"},
    Screen = {
        base = "ActorFrame",
        self = "AddInputCallback PostScreenMessage RemoveInputCallback SetNextScreenName SetPrevScreenName lockinput",
        string = "GetNextScreenName GetPrevScreenName Metric String", ScreenType = "GetScreenType",
    },
    ScreenAttract = {base = "ScreenWithMenuElements"},
    ScreenEdit = {base = "ScreenWithMenuElements", EditState = "GetEditState"},
    ScreenEvaluation = {base = "ScreenWithMenuElements", StageStats = "GetStageStats"},
    ScreenGameplay = {
        base = "ScreenWithMenuElements", self = "begin_backing_out PauseGame", boolean = "Center1Player IsPaused",
        PlayerInfo = "GetDummyPlayerInfo GetPlayerInfo",
        number = "GetHasteRate GetTrueBPS HasteLifeSwitchPoint HasteTimeBetweenUpdates", LifeMeter = "GetLifeMeter",
        Song = "GetNextCourseSong", table = "HasteAddAmounts HasteTurningPoints",
    },
    ScreenHowToPlay = {base = "ScreenAttract", LifeMeter = "GetLifeMeter"},
    ScreenManager = {
        self = [[AddNewScreenToTop PlayInvalidSound PlayStartSound PlayCoinSound PlayCancelSound PlayScreenshotSound
            ReloadOverlayScreens SetNewScreen SystemMessage]],
        Screen = "GetTopScreen",
        boolean = "get_input_redirected ScreenClassExists ScreenIsPrepped set_input_redirected",
    },
    ScreenNameEntryTraditional = {
        base = "ScreenWithMenuElements",
        boolean = "Backspace EnterKey Finish GetAnyEntering GetAnyStillEntering GetEnteringName GetFinalized",
        string = "GetSelection",
    },
    ScreenNetEvaluation = {base = "ScreenEvaluation", number = "GetNumActivePlayers"},
    ScreenNetRoom = {base = "ScreenNetSelectBase", MusicWheel = "GetMusicWheel", self = "SelectCurrent"},
    ScreenNetSelectBase = {
        base = "ScreenWithMenuElements",
        self = "ChatboxInput ChatboxVisible ScrollChatDown ScrollChatUp ShowNextMsg ShowPreviousMsg UsersVisible",
        number = "GetChatLines GetChatScroll GetUser GetUserQty GetUserState",
    },
    ScreenNetSelectMusic = {base = "ScreenNetSelectBase", MusicWheel = "GetMusicWheel", self = "SelectCurrent"},
    ScreenOptions = {
        base = "ScreenWithMenuElements", boolean = "AllAreOnLastRow FocusedItemEndsScreen",
        number = "GetCurrentRowIndex GetNumRows", OptionRow = "GetOptionRow",
    },
    ScreenPlayerOptions = {base = "ScreenOptions", boolean = "GetGoToOptions"},
    ScreenProfileLoad = {base = "ScreenWithMenuElements", self = "Continue", boolean = "HaveProfileToLoad"},
    ScreenProfileSave = {base = "ScreenWithMenuElements", self = "Continue", boolean = "HaveProfileToSave"},
    ScreenSelectMaster = {base = "ScreenWithMenuElements", number = "GetSelectionIndex"},
    ScreenSelectMusic = {
        base = "ScreenWithMenuElements", boolean = "CanOpenOptionsList GetGoToOptions", MusicWheel = "GetMusicWheel",
        self = "OpenOptionsList setupcoursestagemods setupmusicstagemods",
    },
    ScreenSelectProfile = {
        base = "ScreenWithMenuElements", self = "Cancel", boolean = "Finish SetProfileIndex",
        number = "GetProfileIndex",
    },
    ScreenTextEntry = {base = "ScreenWithMenuElements", self = "Load"},
    ScreenWithMenuElements = {
        base = "Screen", self = "Cancel SetAllowLateJoin StartTransitioningScreen", boolean = "IsTransitioning",
    },
    ScreenWithMenuElementsSimple = {base = "ScreenWithMenuElements"},
    Song = {
        table = "GetAllSteps GetBGChanges GetDisplayBpms GetStepsByStepsType",
        string = [[GetBackgroundPath GetBannerPath GetCDImagePath GetCDTitlePath GetDiscPath GetDisplayArtist
            GetDisplayFullTitle GetDisplayMainTitle GetDisplaySubTitle GetGenre GetGroupName GetJacketPath GetLyricsPath
            GetMainTitle GetMusicPath GetOrigin GetPreviewMusicPath GetPreviewVidPath GetSongDir GetSongFilePath
            GetTranslitArtist GetTranslitFullTitle GetTranslitMainTitle GetTranslitSubTitle]],
        number = [[GetFirstBeat GetFirstSecond GetLastBeat GetLastSecond GetSampleLength GetSampleStart GetStageCost
            GetStepsSeconds MusicLengthSeconds]],
        Steps = "GetOneSteps", TimingData = "GetTimingData",
        boolean = [[HasAttacks HasBGChanges HasBackground HasBanner HasCDImage HasCDTitle HasDisc HasEdits HasJacket
            HasLyrics HasMusic HasPreviewVid HasSignificantBPMChangesOrStops HasStepsType HasStepsTypeAndDifficulty
            IsCustomSong IsDisplayBpmConstant IsDisplayBpmRandom IsDisplayBpmSecret IsEasy IsEnabled IsLong IsMarathon
            IsStepsUsingDifferentTiming IsTutorial NormallyDisplayed ShowInDemonstrationAndRanking]],
        self = "ReloadFromSongDir",
    },
    SongManager = {
        boolean = "DoesCourseGroupExist DoesSongGroupExist WasLoadedFromAdditionalCourses WasLoadedFromAdditionalSongs",
        Course = "FindCourse GetRandomCourse", Song = "FindSong GetRandomSong GetSongFromSteps",
        table = [[GetAllCourses GetAllSongs GetCourseGroupNames GetCoursesInGroup GetPopularCourses GetPopularSongs
            GetPreferredSortCourses GetPreferredSortSongs GetSongGroupNames GetSongsInGroup
            GetPreferredSortSongsBySectionName]],
        color = "GetCourseColor GetSongColor GetSongGroupColor",
        string = "GetCourseGroupBannerPath GetSongGroupBannerPath ShortenGroupName SongToPreferredSortSectionName",
        none = "GetExtraStageInfo",
        number = [[GetNumAdditionalCourses GetNumAdditionalSongs GetNumCourseGroups GetNumCourses GetNumLockedSongs
            GetNumSelectableAndUnlockedSongs GetNumSongGroups GetNumSongs GetNumUnlockedSongs GetSongRank]],
        self = "SetPreferredCourses SetPreferredSongs",
    },
    SongMeterDisplay = {base = "MeterDisplay"},
    SongOptions = {
        boolean = "AssistClap AssistMetronome RandomBGOnly SaveReplay SaveScore StaticBackground",
        AutosyncType = "AutosyncSetting", number = "Haste MusicRate",
    },
    SongPosition = {
        number = [[GetCurBPS GetMusicSeconds GetMusicSecondsVisible GetSongBeat GetSongBeatNoOffset GetSongBeatVisible
            GetWarpBeginRow GetWarpDestination]],
        boolean = "GetDelay GetFreeze",
    },
    Sprite = {
        base = "Actor",
        self = [[CropTo Load LoadBackground LoadBanner LoadFromCached LoadFromCurrentSongBackground
            LoadFromSongBackground LoadFromSongBanner SetAllStateDelays SetCustomImageRect SetCustomPosCoords
            SetDecodeMovie SetEffectMode SetSecondsIntoAnimation SetStateProperties SetTexture StopUsingCustomPosCoords
            addimagecoords cropto loop position rate set_use_effect_clock_for_texcoords]],
        number = "GetAnimationLengthSeconds GetNumStates GetState",
        boolean = "GetDecodeMovie get_use_effect_clock_for_texcoords", RageTexture = "GetTexture",
        table = "LinearFrames",
    },
    StageStats = {
        boolean = "AllFailed GaveUp OnePassed PlayerHasHighScore", EarnedExtraStage = "GetEarnedExtraStage",
        number = "GetGameplaySeconds GetStageIndex GetStepsSeconds",
        PlayerStageStats = "GetMultiPlayerStageStats GetPlayerStageStats", table = "GetPlayedSongs GetPossibleSongs",
        Stage = "GetStage",
    },
    StatsManager = {
        StageStats = "GetAccumPlayedStageStats GetCurStageStats GetPlayedStageStats",
        Grade = "GetBestFinalGrade GetBestGrade GetFinalEvalStageStats GetFinalGrade GetWorstGrade",
        number = "GetStagesPlayed", self = "Reset",
    },
    Steps = {
        string = "GetAuthorCredit GetChartName GetChartStyle GetDescription GetFilename", Difficulty = "GetDifficulty",
        DisplayBPM = "GetDisplayBPMType", table = "GetDisplayBpms", number = "GetHash GetMeter PredictMeter",
        RadarValues = "GetRadarValues", StepsType = "GetStepsType", TimingData = "GetTimingData",
        boolean = [[HasAttacks HasSignificantTimingChanges IsAPlayerEdit IsAnEdit IsAutogen IsDisplayBpmConstant
            IsDisplayBpmRandom IsDisplayBpmSecret]],
    },
    StepsDisplay = {base = "ActorFrame", self = "Load SetFromGameState SetFromSteps SetFromTrail"},
    StepsDisplayList = {base = "ActorFrame", self = "setfromgamestate"},
    Style = {
        number = "ColumnsPerPlayer GetColumnDrawOrder GetWidth", table = "GetColumnInfo", string = "GetName",
        StepsType = "GetStepsType", StyleType = "GetStyleType", boolean = "LockedDifficulty NeedsZoomOutWith2Players",
    },
    TapNote = {
        TapNoteType = "GetTapNoteType", TapNoteSubType = "GetTapNoteSubType", TapNoteSource = "GetTapNoteSource",
        TapNoteResult = "GetTapNoteResult", PlayerNumber = "GetPlayerNumber", string = "GetAttackModifiers",
        number = "GetAttackDuration GetKeysoundIndex GetHoldDuration", HoldNoteResult = "GetHoldNoteResult",
    },
    TapNoteResult = {TapNoteScore = "GetTapNoteScore", number = "GetTapNoteOffset", boolean = "GetHidden GetHeld"},
    TextBanner = {base = "ActorFrame", self = "Load SetFromSong SetFromString"},
    ThemeManager = {
        boolean = "DoesLanguageExist DoesThemeExist HasMetric HasString IsThemeSelectable",
        string = [[GetAbsolutePath GetCurLanguage GetCurThemeName GetCurrentThemeDirectory GetMetric GetPathB GetPathF
            GetPathG GetPathInfoB GetPathO GetPathS GetString GetThemeAuthor GetThemeDisplayName]],
        table = "GetMetricNamesInGroup GetSelectableThemeNames GetStringNamesInGroup get_theme_fallback_list",
        number = "GetNumSelectableThemes", self = "ReloadMetrics RunLuaScripts SetTheme",
    },
    TimingData = {
        table = [[GetActualBPM GetBPMs GetBPMsAndTimes GetCombos GetDelays GetFakes GetLabels GetScrolls GetSpeeds
            GetStops GetTickcounts GetTimeSignatures GetWarps]],
        number = "GetBPMAtBeat GetBeatFromElapsedTime GetElapsedTimeFromBeat",
        boolean = "HasBPMChanges HasDelays HasFakes HasNegativeBPMs HasScrollChanges HasSpeedChanges HasStops HasWarps",
    },
    Trail = {
        boolean = "ContainsSong IsSecret", table = "GetArtists GetTrailEntries", Difficulty = "GetDifficulty",
        number = "GetLengthSeconds GetMeter GetTotalMeter", RadarValues = "GetRadarValues", StepsType = "GetStepsType",
        TrailEntry = "GetTrailEntry",
    },
    TrailEntry = {string = "GetNormalModifiers", Song = "GetSong", Steps = "GetSteps", boolean = "IsSecret"},
    UnlockEntry = {
        string = "GetCode GetDescription", Course = "GetCourse",
        boolean = "GetRequirePassChallengeSteps GetRequirePassHardSteps IsLocked",
        UnlockRequirement = "GetRequirement", Song = "GetSong", Steps = "GetStepByStepsType",
        table = "GetStepOfAllTypes", UnlockRewardType = "GetUnlockRewardType",
        self = "code course mod require requirepasschallengesteps requirepasshardsteps roulette song steps steps_type",
    },
    UnlockManager = {
        boolean = "AnyUnlocksToCelebrate", string = "FindEntryID",
        number = [[GetNumUnlocked GetNumUnlocks GetPoints GetPointsForProfile GetPointsUntilNextUnlock
            GetUnlockEntryIndexToCelebrate IsSongLocked]],
        table = "GetSongsUnlockedByEntryID GetStepsUnlockedByEntryID", UnlockEntry = "GetUnlockEntry",
        self = "LockEntryID LockEntryIndex PreferUnlockEntryID UnlockEntryID UnlockEntryIndex",
    },
    WebSocketHandle = {self = "Close", boolean = "Send"},
    WheelBase = {
        base = "ActorFrame", number = "GetCurrentIndex GetNumItems", WheelItemDataType = "GetSelectedType",
        WheelItemBase = "GetWheelItem", boolean = "IsLocked IsSettled", self = "Move SetOpenSection",
    },
    WheelItemBase = {
        base = "ActorFrame", color = "GetColor", string = "GetText", WheelItemDataType = "GetType",
        boolean = "IsLoaded",
    },
    WorkoutGraph = {base = "ActorFrame", self = "SetFromCurrentWorkout SetFromGameStateAndHighlightSong"},
}

-- A value that starts with _ follows the name of its enumeration.
host.enumerations = {
    AllowW1 = "_Never _CoursesOnly _Everywhere",
    AttractSoundFrequency = "_Never _EveryTime _Every2Times _Every3Times _Every4Times _Every5Times",
    AutosyncType = "_Off _Song _Machine _Tempo",
    BackgroundFitMode = "_CoverDistort _CoverPreserve _FitInside _FitInsideAvoidLetter _FitInsideAvoidPillar",
    BlendMode = [[_Normal _Add _Subtract _Modulate _CopySrc _AlphaMask _AlphaKnockOut _AlphaMultiply _WeightedMultiply
        _InvertDest _NoEffect]],
    CoinMode = "_Home _Pay _Free",
    CourseSortOrders = "_Preferred _Songs _Meter _MeterSum _MeterRank",
    CourseType = "_Nonstop _Oni _Endless _Survival",
    CullMode = "_Back _Front _None",
    Difficulty = "_Beginner _Easy _Medium _Hard _Challenge _Edit",
    DisplayBPM = "_Actual _Specified _Random",
    DrainType = "_Normal _NoRecover _SuddenDeath",
    DrawMode = "_Quads _QuadStrip _Fan _Strip _Triangles _LineStrip _SymmetricQuadStrip",
    EarnedExtraStage = "_No _Extra1 _Extra2",
    EditMode = "_Practice _CourseMods _Home _Full",
    EditState = "_Edit _Record _RecordPaused _Playing",
    EffectMode = [[_Normal _Unpremultiply _ColorBurn _ColorDodge _VividLight _HardMix _Overlay _Screen _YUYV422
        _DistanceField]],
    FailType = "_Immediate _ImmediateContinue _EndOfSong _Off",
    FileType = "_Bitmap _Sprite _Sound _Movie _Directory _Xml _Model _Lua _Ini",
    GameController = "_1 _2",
    GetRankingName = "_Off _On _List",
    GoalType = "_Calories _Time _None",
    Grade = [[_Tier01 _Tier02 _Tier03 _Tier04 _Tier05 _Tier06 _Tier07 _Tier08 _Tier09 _Tier10 _Tier11 _Tier12 _Tier13
        _Tier14 _Tier15 _Tier16 _Tier17 _Tier18 _Tier19 _Tier20 _Failed]],
    HealthState = "_Hot _Alive _Danger _Dead",
    HighResolutionTextures = "_Auto _ForceOff _ForceOn",
    HighScoresType = "_AllSteps _NonstopCourses _OniCourses _SurvivalCourses _AllCourses",
    HoldNoteScore = "_None _LetGo _Held _MissedHold",
    HorizAlign = "_Left _Center _Right",
    HttpErrorCode = [[_Blocked _UnknownError _FileError _CannotConnect _Timeout _Gzip _UrlMalformed _CannotCreateSocket
        _SendError _ReadError _CannotReadStatusLine _MissingStatus _HeaderParsingError _MissingLocation
        _TooManyRedirects _ChunkReadError _CannotReadBody _Cancelled]],
    ImageCacheMode = "_Off _LowResPreload _LowResLoadOnDemand _Full",
    InputEventType = "_FirstPress _Repeat _Release",
    JudgmentLine = "_W1 _W2 _W3 _W4 _W5 _Miss _Held _MaxCombo",
    LayoutType = "_ShowAllInRow _ShowOneInRow",
    LifeType = "_Bar _Battery _Time",
    LightsMode = [[_Attract _Joining _MenuStartOnly _MenuStartAndDirections _Demonstration _Gameplay _Stage _Cleared
        _TestAutoCycle _TestManualCycle]],
    Maybe = "_Ask _No _Yes",
    MemoryCardDriverType = "_USB _Directory",
    MemoryCardState = "_ready _checking _late _error _removed _none",
    ModTimerType = "_Game _Beat _Song _Default",
    ModsLevel = "_Preferred _Stage _Song _Current",
    Month = "_January _February _March _April _May _June _July _August _September _October _November _December",
    MultiPlayer = [[_P1 _P2 _P3 _P4 _P5 _P6 _P7 _P8 _P9 _P10 _P11 _P12 _P13 _P14 _P15 _P16 _P17 _P18 _P19 _P20 _P21 _P22
        _P23 _P24 _P25 _P26 _P27 _P28 _P29 _P30 _P31 _P32]],
    MusicWheelUsesSections = "_Never _Always _ABCOnly",
    NoteColorType = "_Denominator _Progress _ProgressAlternate",
    NoteColumnSplineMode = "_Disabled _Offset _Position",
    NotePart = "_TapNote _TapMine _TapLift _TapFake _HoldHead _HoldTail _HoldTopCap _HoldBody _HoldBottomCap",
    NoteType = "_4th _8th _12th _16th _24th _32nd _48th _64th _192nd",
    OptEffect = "_SavePreferences _ApplyGraphics _ApplyTheme _ChangeGame _ApplySound _ApplySong _ApplyAspectRatio",
    PaneCategory = [[_NumSteps _Jumps _Holds _Rolls _Mines _Hands _Lifts _Fakes _MachineHighScore _MachineHighName
        _ProfileHighScore]],
    PeakComboAward = "_1000 _2000 _3000 _4000 _5000 _6000 _7000 _8000 _9000 _10000",
    PlayMode = "_Regular _Nonstop _Oni _Endless _Battle _Rave",
    PlayerController = "_Human _Autoplay _Cpu",
    PlayerNumber = "_P1 _P2",
    Premium = "_Off _DoubleFor1Credit _2PlayersFor1Credit",
    ProfileSlot = "_Player1 _Player2 _Machine",
    ProfileSortOrder = "_Priority _Recent _Alphabetical",
    ProfileType = "_Guest _Normal _Test",
    RadarCategory = [[_Stream _Voltage _Air _Freeze _Chaos _Notes _TapsAndHolds _Jumps _Holds _Mines _Hands _Rolls
        _Lifts _Fakes]],
    RandomBackgroundMode = "_Off _Animations _RandomMovies",
    RankingCategory = "_a _b _c _d",
    RankingType = "_Category _Course",
    ReloadChanged = "_None _Enabled _All",
    SampleMusicPreviewMode = "_Normal _StartToPreview _ScreenMusic _LastSong",
    ScreenType = "_Attract _GameMenu _Gameplay _SystemMenu",
    SelectType = "_SelectOne _SelectMultiple _SelectNone",
    ShowDancingCharacters = "_Off _Random _Select",
    SortOrder = [[_Preferred _Group _Title _BPM _Popularity _TopGrades _Artist _Genre _BeginnerMeter _EasyMeter
        _MediumMeter _HardMeter _ChallengeMeter _DoubleEasyMeter _DoubleMediumMeter _DoubleHardMeter
        _DoubleChallengeMeter _ModeMenu _AllCourses _Nonstop _Oni _Endless _Length _Roulette _Recent]],
    SoundEffectType = "_Off _Speed _Pitch",
    Stage = "_1st _2nd _3rd _4th _5th _6th _Next _Final _Extra1 _Extra2 _Nonstop _Oni _Endless _Event _Demo",
    StageAward = [[_FullComboW3 _SingleDigitW3 _OneW3 _FullComboW2 _SingleDigitW2 _OneW2 _FullComboW1 _80PercentW3
        _90PercentW3 _100PercentW3]],
    StageResult = "_Win _Lose _Draw",
    StepsType = [[_Dance_Single _Dance_Double _Dance_Couple _Dance_Solo _Dance_Threepanel _Dance_Routine _Pump_Single
        _Pump_Halfdouble _Pump_Double _Pump_Couple _Pump_Routine _Kb7_Single _Ez2_Single _Ez2_Double _Ez2_Real
        _Para_Single _Ds3ddx_Single _Bm_Single5 _Bm_Versus5 _Bm_Double5 _Bm_Single7 _Bm_Versus7 _Bm_Double7
        _Maniax_Single _Maniax_Double _Techno_Single4 _Techno_Single5 _Techno_Single8 _Techno_Double4 _Techno_Double5
        _Techno_Double8 _Pnm_Five _Pnm_Nine _Lights_Cabinet _Kickbox_Human _Kickbox_Quadarm _Kickbox_Insect
        _Kickbox_Arachnid]],
    StyleType = "_OnePlayerOneSide _TwoPlayersTwoSides _OnePlayerTwoSides _TwoPlayersSharedSides",
    TapNoteScore = "_None _HitMine _AvoidMine _CheckpointMiss _Miss _W5 _W4 _W3 _W2 _W1 _CheckpointHit",
    TapNoteScoreJudgeType = "_MinimumScore _LastScore",
    TapNoteSource = "_Original _Addition",
    TapNoteSubType = "_Hold _Roll",
    TapNoteType = "_Empty _Tap _HoldHead _HoldTail _Mine _Lift _Attack _AutoKeysound _Fake",
    TextGlowMode = "_Inner _Stroke _Both",
    TextureMode = "_Modulate _Glow _Add",
    TimingWindow = "_W1 _W2 _W3 _W4 _W5 _Mine _Attack _Hold _Roll _Checkpoint",
    TweenType = "_Linear _Accelerate _Decelerate _Spring _Bezier",
    UnlockRequirement = [[_ArcadePoints _DancePoints _SongPoints _ExtraCleared _ExtraFailed _Toasties _StagesCleared
        _NumberUnlocked]],
    UnlockRewardType = "_Song _Steps _StepsType _Course _Modifier",
    VertAlign = "_Top _Middle _Bottom",
    WebSocketMessageType = "_Message _Open _Close _Error",
    WheelItemDataType = "_Generic _Section _Song _Roulette _Random _Portal _Course _Sort _Custom",
    WheelState = [[_Selecting _FlyingOffBeforeNextSort _FlyingOnAfterNextSort _RouletteSpinning _RouletteSlowingDown
        _RandomSpinning _Locked]],
    ZTestMode = "_Off _WriteOnPass _WriteOnFail",
}

host.singletons = {
    ANNOUNCER = "AnnouncerManager", CHARMAN = "CharacterManager", CRYPTMAN = "CryptManager", DISPLAY = "RageDisplay",
    FILEMAN = "RageFileManager", GAMEMAN = "GameManager", GAMESTATE = "GameState", HOOKS = "ArchHooks",
    INPUTFILTER = "InputFilter", INPUTMAN = "RageInput", MEMCARDMAN = "MemoryCardManager",
    MESSAGEMAN = "MessageManager", NETWORK = "NetworkManager", NOTESKIN = "NoteSkinManager", PREFSMAN = "PrefsManager",
    PROFILEMAN = "ProfileManager", SCREENMAN = "ScreenManager", SONGMAN = "SongManager", SOUND = "GameSoundManager",
    STATSMAN = "StatsManager", THEME = "ThemeManager", UNLOCKMAN = "UnlockManager",
}
