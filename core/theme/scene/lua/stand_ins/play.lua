-- Makes actors from definitions, and does to them what a screen would. The troupe calls these.
local host = ...
local own = host.own

-- Kinds that Def knows by another name than their class's.
local classNames = {Sound = "ActorSound", BGAnimation = "ActorFrame", SongBPMDisplay = "BPMDisplay",
                    SongBanner = "Banner", ModIcon = "ActorFrame", MemoryCardDisplay = "ActorFrame",
                    DynamicActorScroller = "ActorScroller", LogDisplay = "ActorFrame"}

local function classNamed(name)
    name = classNames[name] or name
    return host.classes[name] and host.descends(name, "Actor") and name or nil
end
function ActorUtil.IsRegisteredClass(name) return classNamed(name) ~= nil end

local function setUpOf(className)
    return host.setUp[className] or setUpOf(host.classes[className].base)
end

-- In the order of their numbers, which may have gaps where a condition gave nil.
local function childrenOf(definition)
    local list = type(definition.children) == "table" and definition.children or definition
    local numbers, children = {}, {}
    for key, child in pairs(list) do
        if type(key) == "number" and type(child) == "table" then numbers[#numbers + 1] = key end
    end
    table.sort(numbers)
    for place, number in ipairs(numbers) do children[place] = list[number] end
    return children
end

local baseCommands = {BaseRotationX = "baserotationx", BaseRotationY = "baserotationy", BaseRotationZ = "baserotationz",
                      BaseZoomX = "basezoomx", BaseZoomY = "basezoomy", BaseZoomZ = "basezoomz"}

local function takeFields(actor, definition)
    for key, value in pairs(definition) do
        if type(key) == "string" and key:sub(-7) == "Command" and type(value) == "function" then
            actor:addcommand(key:sub(1, -8), value)
        elseif baseCommands[key] then
            actor[baseCommands[key]](actor, value)
        end
    end
    if definition.Name then actor:name(definition.Name) end
end

local split = split
local isRehearsing = false

-- A child is made, and its Init has run, before its parent's.
function host.build(definition, parent, parentIndex)
    local className = classNamed(definition.Class)
    if definition.Condition == false or not className then return nil end
    local actor = host.new(className)
    local file = tostring(definition._Source):sub(2)
    local kind = not isRehearsing and definition.Class or nil
    host.adopt(actor, parent, className,
        host.make(actor, kind, parentIndex or own[parent].index, file, tonumber(definition._Line)))
    for _, child in ipairs(host.descends(className, "ActorFrame") and childrenOf(definition) or {}) do
        host.build(child, actor)
    end
    host.at(file, definition._Line, function()
        setUpOf(className)(actor, definition)
        takeFields(actor, definition)
    end)
    host.run(actor, "Init")
    table.insert(own[parent].children, actor)
    return actor
end

-- The screen.
local screen, screenName
local roots = {}

local function isA(className)
    local group = screenName
    for _ = 1, 30 do
        if group == className then return true end
        group = type(group) == "string" and THEME:HasMetric(group, "Fallback") and THEME:GetMetric(group, "Fallback")
    end
end

local function enter(name)
    local className = THEME:HasMetric(name, "Class") and THEME:GetMetric(name, "Class")
    screenName, screen = name, host.ghost(classNamed(className) or "ScreenWithMenuElements"):name(name)
    host.variables.LoadingScreen = name
end

-- Other files find a layer of the screen by its name.
local function build(definition, element, parentIndex)
    local root = host.build(definition, screen, parentIndex)
    if root and (element == "overlay" or element == "underlay") then
        own[root].name = element:gsub("^.", string.upper)
    end
    return root
end

-- An evaluation reads what the theme noted during the song, so that is played through unseen.
local function rehearseGameplay()
    enter("ScreenGameplay")
    isRehearsing = true
    for _, element in ipairs{"underlay", "overlay", "decorations", "in"} do
        local path, group = host.themePath("B", screenName, element)
        host.variables.MatchingMetricsGroup, host.variables.MatchingElement = group, element
        if path then host.protect(function() build(LoadActor(path), element) end) end
    end
    screen:playcommand("Begin"):playcommand("On"):playcommand("Off"):RemoveAllChildren()
end

function host.openScreen(group)
    if screen then return end
    local name = host.game.screenName or group and THEME:HasMetric(group, "Class") and group or "ScreenGameplay"
    screenName = name
    if host.isSm5 and isA("ScreenEvaluation") then host.quietly(rehearseGameplay) end
    isRehearsing = false
    enter(name)
end
host.fill("ScreenManager", {GetTopScreen = function() return screen end})

-- What a choice's icon is told of its choice.
local function gameCommandOf(choice)
    local values = {}
    for key, value in choice.commands:gmatch("(%w+),([^;]*)") do values[key:lower()] = value end
    return host.new("GameCommand", {index = choice.index, name = values.name or choice.name, values = values})
end
local function choiceValue(key)
    return function(self) return (rawget(self, "values") or {})[key] or "" end
end
host.fill("GameCommand", {
    GetIndex = function(self) return rawget(self, "index") or 0 end,
    GetName = function(self) return rawget(self, "name") or "" end,
    GetText = choiceValue("text"), GetScreen = choiceValue("screen"),
    GetStyle = function(self)
        local name = choiceValue("style")(self)
        return name ~= "" and host.new("Style", {name = name}) or GAMESTATE:GetCurrentStyle()
    end,
})

local function load(path, parentIndex, choice)
    local name = path:find("^/Themes/") and split("/", path)[5] or ""
    local group, element = name:gsub("%.lua$", ""):match("^(%S+) (.+)")
    host.openScreen(group)
    host.variables.MatchingMetricsGroup, host.variables.MatchingElement = group, element
    host.variables.Color1, host.variables.Color2 = "#ffffff", "#ffffff"
    host.variables.GameCommand = choice.name and gameCommandOf(choice)
    -- A file that takes an argument is most often given a player.
    local definition = assert(host.compile(host.read(path), "@" .. path))(GAMESTATE:GetMasterPlayerNumber())
    if type(definition) ~= "table" or not definition.Class then
        return host.report("note", "no-actor", host.tr("The file returns no actor."))
    end
    local root = build(definition, element, parentIndex)
    if root then roots[#roots + 1] = {actor = root, element = element, choice = choice} end
end

function host.load(path, ...) host.at(path, 0, load, path, ...) end

local transitions = {["in"] = true, out = true, cancel = true}
local function playOnRoots(name)
    for _, root in ipairs(roots) do root.actor:playcommand(name) end
end

function host.play(name)
    if name:sub(-7) == "Message" then
        return host.broadcast(name:sub(1, -8), {Player = GAMESTATE:GetMasterPlayerNumber()})
    end
    if name ~= "On" then return playOnRoots(name) end
    playOnRoots("Begin")
    playOnRoots("On")
    for _, root in ipairs(roots) do
        if transitions[root.element] then root.actor:playcommand("StartTransitioning") end
        if root.choice.name then
            root.actor:playcommand("Enabled"):playcommand(root.choice.hasFocus and "GainFocus" or "LoseFocus")
        end
    end
    -- These screens announce the song as they open.
    if isA("ScreenSelectMusic") or isA("ScreenGameplay") then
        host.broadcast("CurrentSongChanged")
        for _, player in ipairs(GAMESTATE:GetHumanPlayers()) do
            host.broadcast("CurrentSteps" .. host.short(player) .. "Changed")
        end
    end
end

function host.runCue(number, cue)
    if cue:sub(-7) == "Message" then return host.broadcast(cue:sub(1, -8)) end
    host.byNumber[number]:playcommand(cue)
end

-- A BGAnimation's condition. It holds unless it is known not to, since it may ask what the preview cannot tell.
function host.holds(expression)
    local isKnown, value = pcall(host.compile("return " .. expression, "=condition") or error)
    return not isKnown or value and true
end
