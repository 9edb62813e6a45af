-- The tree of actors, with their commands and messages.
local host = ...
local fill, class, protect, describe = host.fill, host.class, host.protect, host.describe

local own = {} -- By actor: what scripts cannot reach.
local byNumber, listeners = {}, {}
host.own, host.byNumber = own, byNumber

local function ownOf(actor)
    return own[actor] or error(host.tr("this needs an actor before it, as in self:x(0) with a colon"), 3)
end

-- These commands are described once, for metrics too. The base theme's scripts define many again, alike.
local replaced = {playcommand = true, player = true}
function host.installCommands()
    for name, className in pairs(host.commandClasses()) do
        if not replaced[name] then class[className][name] = host["Actor." .. name] end
    end
    -- An enumeration's value may also be given by its number.
    for name, values in pairs{blend = BlendMode, cullmode = CullMode, horizalign = HorizAlign, vertalign = VertAlign,
                              ztestmode = ZTestMode} do
        local command = class.Actor[name]
        class.Actor[name] = function(self, value)
            return command(self, type(value) == "number" and values[value + 1] or value)
        end
    end
    for _, name in ipairs{"setstate", "scaletoclipped", "customtexturerect", "texcoordvelocity", "stretchtexcoords"} do
        class.Sprite[name], class.Banner[name] = nil, nil
    end
end
host.installCommands()

function host.adopt(actor, parent, className, number, index)
    own[actor] = {class = className, name = "", parent = parent, index = index, children = {}, commands = {}}
    byNumber[number] = actor
    return actor
end

-- An actor of the game's own, such as the screen or a player. It is not drawn, and has whatever children are asked for.
local anyMethod = {}
function host.ghost(className, parent)
    local ghost = setmetatable({}, {__index = function(self, key)
        if type(key) == "number" then return key >= 1 and key <= 50 and self:GetChild(key) or nil end
        return class[className][key] or anyMethod[key]
    end})
    own[host.adopt(ghost, parent, className, host.make(ghost))].isTheGames = true
    return ghost
end
setmetatable(anyMethod, {__index = function(_, key)
    local found
    for name, methods in pairs(class) do
        if rawget(methods, key) and host.descends(name, "Actor") and (not found or name < found) then found = name end
    end
    return class.ActorFrame[key] or found and class[found][key]
end})

-- Some of what is ignored changes little or nothing in a picture, and the rest is said once.
local said = {}
for name in ([[SetTextureFiltering ClearAttributes Create EnableAlphaBuffer EnableDepthBuffer EnableFloat
        EnablePreserveTexture SetFastCatchup SetNumSubdivisions SetSecsBetweenSwitches
        SetDecodeMovie]]):gmatch("%S+") do
    said[name] = true
end
function host.noteIgnored(actor, method)
    if own[actor] and own[actor].index and own[actor].class ~= "ActorSound" and not said[method] then
        said[method] = true
        host.report("note", "not-previewed", host.tr("The preview ignores “%1”.", method))
    end
end

local function run(actor, name, parameters)
    local command = own[actor].commands[name]
    if command then protect(command, actor, parameters) end
end
host.run = run

local function play(actor, name, parameters)
    run(actor, name, parameters)
    for _, child in ipairs(own[actor].children) do play(child, name, parameters) end
end

local function addCommand(actor, name, command)
    local message = name:sub(-7) == "Message" and name:sub(1, -8)
    local commands = ownOf(actor).commands
    if message and not commands[message] then
        listeners[message] = listeners[message] or {}
        table.insert(listeners[message], actor)
    end
    commands[message or name] = command
    return actor
end

function host.broadcast(name, parameters)
    for _, actor in ipairs(listeners[name] or {}) do run(actor, name, parameters) end
end
fill("MessageManager", {Broadcast = function(self, name, parameters)
    host.broadcast(name .. "", parameters)
    return self
end})

-- Calls `visit` on an actor's children, or with `isDeep` on all that is below it.
local function below(actor, isDeep, visit)
    for _, child in ipairs(ownOf(actor).children) do
        visit(child)
        if isDeep then below(child, true, visit) end
    end
    return actor
end

local function isLeaf(actor) return not host.descends(own[actor].class, "ActorFrame") end
local function described(what, place) return function(self) return (select(place, describe(self, what))) end end

fill("Actor", {
    playcommand = function(self, name, parameters)
        play(ownOf(self) and self, name .. "", parameters)
        return self
    end,
    addcommand = addCommand,
    GetCommand = function(self, name) return ownOf(self).commands[name] end,
    RunCommandsRecursively = function(self, command, parameters)
        protect(command, self, parameters)
        return below(self, true, function(actor) protect(command, actor, parameters) end)
    end,
    name = function(self, name)
        host.setName(self, name)
        own[self].name = name .. ""
        return self
    end,
    AddWrapperState = function(self)
        host.noteIgnored(self, "AddWrapperState")
        return host.the("ActorFrame")
    end,
    GetNumWrapperStates = 0,
    GetName = function(self) return ownOf(self).name end,
    GetParent = function(self) return ownOf(self).parent end,
    GetVisible = described("visible", 1), GetDiffuse = described("colours", 1), GetGlow = described("colours", 2),
    GetHAlign = described("align", 1), GetVAlign = described("align", 2), GetSecsIntoEffect = described("effect", 1),
    GetNumStates = described("frames", 1), GetEffectDelta = 1 / 60,
    geteffectmagnitude = function(self) return select(2, describe(self, "effect")) end,
    GetDiffuseAlpha = function(self) return self:GetDiffuse()[4] end,
    GetZoomedWidth = function(self) return self:GetWidth() * self:GetZoomX() * self:GetBaseZoomX() end,
    GetZoomedHeight = function(self) return self:GetHeight() * self:GetZoomY() * self:GetBaseZoomY() end,
    getrotation = function(self) return self:GetRotationX(), self:GetRotationY(), self:GetRotationZ() end,
    SetWidth = function(self, width) return self:setsize(width, self:GetHeight()) end,
    SetHeight = function(self, height) return self:setsize(self:GetWidth(), height) end,
    SetSize = class.Actor.setsize,
    play = function(self) return self:animate(true) end,
    pause = function(self) return self:animate(false) end,
    player = function(self, player) return self:visible(GAMESTATE:IsHumanPlayer(player)) end,
    scale_or_crop_background_no_move = function(self)
        return self:zoom(math.max(SCREEN_WIDTH / self:GetWidth(), SCREEN_HEIGHT / self:GetHeight()))
    end,
    scale_or_crop_background = function(self) return self:scale_or_crop_background_no_move():Center() end,
})

-- Children of one name make a list, which also answers for the last of them.
local namesakes = {__index = function(list, key)
    local last = rawget(list, #list)
    local method = type(key) == "string" and last[key]
    return type(method) == "function" and function(_, ...) return method(last, ...) end or nil
end}

local function named(frame, name)
    local found = {}
    for _, child in ipairs(ownOf(frame).children) do found[#found + 1] = own[child].name == name and child or nil end
    return #found > 1 and setmetatable(found, namesakes) or found[1]
end

local function remove(frame, isUnwanted)
    local kept = {}
    for _, child in ipairs(ownOf(frame).children) do
        if isUnwanted(child) then
            child:stoptweening():visible(false):RunCommandsRecursively(function(actor)
                own[actor].commands, own[actor].update = {}, nil
            end)
        else
            kept[#kept + 1] = child
        end
    end
    own[frame].children = kept
    return frame
end

local updated = {}
function host.everyFrame(actor, update)
    if not own[actor].isUpdated then updated[#updated + 1], own[actor].isUpdated = actor, true end
    own[actor].update = update
    host.setRestless(true)
    return actor
end

function host.update(seconds)
    local isRestless = false
    for _, actor in ipairs(updated) do
        local state = own[actor]
        -- One that fails would fail again at every frame.
        if state.update and not protect(state.update, actor, seconds * (state.rate or 1)) then state.update = nil end
    end
    for _, actor in ipairs(updated) do isRestless = isRestless or own[actor].update ~= nil end
    host.finishShapes()
    host.setRestless(isRestless)
end

fill("ActorFrame", {
    GetChild = function(self, name)
        local child = named(self, name .. "")
        if not child and own[self].isTheGames then
            child = host.ghost("ActorFrame", self):name(name)
            table.insert(own[self].children, child)
        end
        return child
    end,
    GetChildren = function(self)
        local children = {}
        for _, child in ipairs(ownOf(self).children) do
            local name = own[child].name
            local earlier = children[name]
            if not earlier then
                children[name] = child
            elseif own[earlier] then
                children[name] = setmetatable({earlier, child}, namesakes)
            else
                earlier[#earlier + 1] = child
            end
        end
        return setmetatable(children, own[self].isTheGames and {__index = function(_, name)
            return self:GetChild(name)
        end} or nil)
    end,
    GetNumChildren = function(self) return #ownOf(self).children end,
    RemoveChild = function(self, name) return remove(self, function(child) return own[child].name == name end) end,
    RemoveAllChildren = function(self) return remove(self, host.constant(true)) end,
    AddChildFromPath = function(self, path) return host.build(LoadActor(path), self) ~= nil end,
    RunCommandsOnChildren = function(self, command, parameters)
        return below(self, false, function(child) protect(command, child, parameters) end)
    end,
    runcommandsonleaves = function(self, command, parameters)
        return below(self, true, function(actor) return isLeaf(actor) and protect(command, actor, parameters) end)
    end,
    playcommandonchildren = function(self, name, parameters)
        return below(self, false, function(child) play(child, name, parameters) end)
    end,
    playcommandonleaves = function(self, name, parameters)
        return below(self, true, function(actor) return isLeaf(actor) and run(actor, name, parameters) end)
    end,
    propagatecommand = class.Actor.playcommand,
    SetUpdateFunction = function(self, update) return host.everyFrame(ownOf(self) and self, update) end,
    SetUpdateRate = function(self, rate)
        host.setRate(self, rate)
        own[self].rate = rate
        return self
    end,
    SetDrawByZPosition = function(self, isOn)
        host.orderByDepth(self, isOn)
        return self
    end,
    GetUpdateRate = function(self) return ownOf(self).rate or 1 end,
    SetFOV = class.Actor.fov, SortByDrawOrder = host.identity, propagate = host.identity,
})

-- The commands and the place that a screen's metrics give an actor.
function ActorUtil.LoadAllCommandsFromName(actor, group, name)
    for _, key in ipairs(host.metricNames(group, name)) do
        local command = key:sub(-7) == "Command" and key:sub(#name + 1, -8)
        if command then addCommand(actor, command, host.metricValue(group, key, command)) end
    end
end
function ActorUtil.LoadAllCommands(actor, group)
    ActorUtil.LoadAllCommandsFromName(actor, group, actor:GetName())
    host.claim(actor, group, actor:GetName())
end
function ActorUtil.LoadAllCommandsAndSetXY(actor, group)
    local name = actor:GetName()
    ActorUtil.LoadAllCommandsFromName(actor, group, name)
    local x, y = THEME:GetMetric(group, name .. "X") or 0, THEME:GetMetric(group, name .. "Y") or 0
    host.claim(actor, group, name, (x ~= 0 or y ~= 0) and x, y)
end
