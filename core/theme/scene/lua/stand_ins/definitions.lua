-- What StepMania 5's base theme gives actor files. With a theme, its scripts replace all this; a song's background has
-- to work without one.
local host = ...

-- The innermost file that is running, and its line.
local function caller()
    for level = 1, 50 do
        local source, line = host.frame(level)
        if source and source:sub(1, 1) == "@" then return source, line, source:match("^@(.*/)") end
    end
end

-- `..` adds to a definition. Of two commands of one name, both run.
local definitions = {}
function definitions.__concat(base, extra)
    local merged = setmetatable({}, definitions)
    for key, value in pairs(base) do merged[key] = value end
    for key, value in pairs(extra) do
        local first = merged[key]
        merged[key] = type(first) == "function" and type(value) == "function" and function(...)
            first(...)
            value(...)
        end or value
    end
    return merged
end

Def = setmetatable({}, {__index = function(_, className)
    return function(definition)
        if not ActorUtil.IsRegisteredClass(className) then
            error(host.tr("there is no kind of actor “%1”", className))
        end
        definition.Class = className
        definition._Source, definition._Line, definition._Dir = caller()
        return setmetatable(definition, definitions)
    end
end})
NullActor = {Class = "Actor"}

function ResolveRelativePath(path, _, isOptional)
    return ActorUtil.ResolvePath(path:sub(1, 1) == "/" and path or (select(3, caller()) or "/") .. path, 1, isOptional)
end

local makers = {FileType_Directory = {"BGAnimation", "AniDir"}, FileType_Sound = {"Sound", "File"},
                FileType_Model = {"Model", "Meshes"}}
function LoadActor(name, ...)
    local path = ResolveRelativePath(name)
    local kind = ActorUtil.GetFileType(path)
    if kind == "FileType_Lua" then return assert(loadfile(path))(...) end
    local className, key = unpack(makers[kind] or {"Sprite", "Texture"})
    return Def[className]{[key] = path}
end
function LoadActorWithParams(name, variables, ...)
    return lua.RunWithThreadVariables(LoadActor, variables, name, ...)
end
function LoadFont(group, name)
    return Def.BitmapText{File = THEME:GetPathF(name and group or "", name or group or "Common normal")}
end
function WrapInActorFrame(children) return Def.ActorFrame{children = children} end
function LoadSongBackground()
    return Def.Sprite{BeginCommand = function(self) self:LoadFromCurrentSongBackground():scale_or_crop_background() end}
end

OtherPlayer = {[PLAYER_1] = PLAYER_2, [PLAYER_2] = PLAYER_1}
ToEnumShortString, pname = host.short, host.short
function getenv(name) return GAMESTATE:Env()[name] end
function setenv(name, value) GAMESTATE:Env()[name] = value end
function IsUsingWideScreen() return GetScreenAspectRatio() > 1.5 end
function PlayerColor(player) return player == PLAYER_2 and {0.3, 0.6, 1, 1} or {1, 0.35, 0.35, 1} end
function Alpha(colour, alpha) return {colour[1], colour[2], colour[3], alpha} end
function HSVA(hue, saturation, value, alpha)
    local function channel(turn)
        local place = (turn + hue / 60) % 6
        return value * (1 - saturation * clamp(math.min(place, 4 - place), 0, 1))
    end
    return {channel(5), channel(3), channel(1), alpha or 1}
end
HSV = HSVA
function math.round(number) return (number < 0 and -1 or 1) * math.floor(math.abs(number) + 0.5) end
function round(number, decimals) return math.round(number * 10 ^ (decimals or 0)) / 10 ^ (decimals or 0) end
function join(separator, list) return table.concat(list, separator) end
function split(separator, text)
    local pieces = {}
    for piece in (text .. "\1"):gsub(separator, "\1"):gmatch("([^\1]*)\1") do pieces[#pieces + 1] = piece end
    return pieces
end
function ivalues(list)
    local index = 0
    return function()
        index = index + 1
        return list[index]
    end
end
