-- The kinds of actor: what each makes of its definition, and its own methods.
local host = ...
local fill, own, describe = host.fill, host.own, host.describe

-- By class: takes the new actor and its definition. A class without one uses its base's.
local setUp = {}
host.setUp = setUp

local function box(actor, label, why)
    host.show(actor, "box", label, why or host.tr("The preview cannot draw this kind of actor."))
    return actor
end

local function beside(definition, path)
    return path:sub(1, 1) == "/" and path or (definition._Dir or "") .. path
end

host.beside = beside

setUp.Actor, setUp.ActorSound = host.nothing, host.nothing
for _, name in ipairs{"Model", "ActorMultiTexture", "NoteColumnRenderer"} do
    setUp[name] = function(actor) box(actor, name) end
end

function setUp.ActorFrame(actor, definition)
    local className = own[actor].class
    if definition.AniDir then host.addFile(actor, beside(definition, definition.AniDir)) end
    if definition.FOV then actor:fov(definition.FOV) end
    if definition.VanishX and definition.VanishY then actor:vanishpoint(definition.VanishX, definition.VanishY) end
    if definition.UpdateRate then actor:SetUpdateRate(definition.UpdateRate) end
    own[actor].isTheGames = className ~= "ActorFrame" and className ~= "ActorScroller"
    if own[actor].isTheGames and #own[actor].children == 0 then box(actor, definition.Class) end
end

-- Its children are drawn into a texture, and not on the screen.
function setUp.ActorFrameTexture(actor) actor:basealpha(0) end

-- Sprites.
local function load(sprite, path)
    host.show(sprite, path and "picture", path)
    own[sprite].path = path
    return sprite
end

local function setFrames(sprite, frames)
    local numbers, frame = {}, 0
    for _, state in ipairs(frames) do
        frame = state.Frame or frame
        numbers[#numbers + 1], numbers[#numbers + 2] = frame, state.Delay or 0.1
    end
    host.setFrames(sprite, numbers)
    own[sprite].frames = frames
    return sprite
end

local function framesOf(definition)
    local frames = {}
    while definition[("Frame%04d"):format(#frames)] and definition[("Delay%04d"):format(#frames)] do
        frames[#frames + 1] = {Frame = definition[("Frame%04d"):format(#frames)],
                               Delay = definition[("Delay%04d"):format(#frames)]}
    end
    return definition.Frames or frames
end

function setUp.Sprite(sprite, definition)
    local texture = definition.Texture
    if host.textureNames[texture] then
        box(sprite, texture, host.tr("The preview cannot draw into a texture."))
    elseif type(texture) == "string" and texture ~= "" then
        load(sprite, ActorUtil.ResolvePath(host.resolve(beside(definition, texture)) or host.resolve(texture) or
            beside(definition, texture)))
        if not definition.Name then host.setName(sprite, Basename(own[sprite].path)) end
        if #framesOf(definition) > 0 then setFrames(sprite, framesOf(definition)) end
    end
end
function setUp.Quad(quad) host.show(quad, "quad") end

host.textureNames = {}
fill("ActorFrameTexture", {SetTextureName = function(self, name)
    host.textureNames[name] = true
    return self
end})

local function songPicture(kind, path)
    return path or host.themePath("G", "Common", "fallback " .. kind) or host.missingFolder .. kind
end
local function loadBanner(sprite, song) return load(sprite, songPicture("banner", song and song:GetBannerPath())) end
local function loadBackground(sprite) return load(sprite, songPicture("background", host.game.song.background)) end

fill("Sprite", {
    Load = load, LoadBanner = load, LoadBackground = load, LoadFromSongBanner = loadBanner,
    LoadFromSongBackground = loadBackground, LoadFromCurrentSongBackground = loadBackground,
    LoadFromCached = function(self, _, path) return load(self, path) end,
    GetState = function(self) return select(2, describe(self, "frames")) end,
    GetTexture = function(self) return host.new("RageTexture", {sprite = self}) end,
    SetTexture = function(self, texture)
        local path = texture.sprite and own[texture.sprite].path
        return path and load(self, path) or box(self, "Texture", host.tr("The preview cannot draw into a texture."))
    end,
    SetStateProperties = setFrames,
    SetAllStateDelays = function(self, seconds)
        local frames = {}
        for i = 1, math.min(self:GetNumStates(), 1000) do
            frames[i] = {Frame = own[self].frames and own[self].frames[i].Frame or i - 1, Delay = seconds}
        end
        return setFrames(self, frames)
    end,
    GetAnimationLengthSeconds = function(self)
        local seconds = own[self].frames and 0 or 0.1 * self:GetNumStates()
        for _, state in ipairs(own[self].frames or {}) do seconds = seconds + (state.Delay or 0.1) end
        return seconds
    end,
    LinearFrames = function(count, seconds)
        local frames = {}
        for i = 1, count do frames[i] = {Frame = i - 1, Delay = seconds / count} end
        return frames
    end,
    CropTo = Actor.scaletoclipped, cropto = Actor.scaletoclipped, SetCustomImageRect = Actor.customtexturerect,
})
fill("Banner", {LoadFromSong = loadBanner, LoadFromCachedBanner = load, ScaleToClipped = Actor.scaletoclipped,
                LoadFromCourse = function(self) return loadBanner(self) end,
                LoadFromSongGroup = function(self) return loadBanner(self) end})

local function side(place)
    return function(self) return self.sprite and (select(place, describe(self.sprite, "picture"))) or 1 end
end
for _, kind in ipairs{"Source", "Texture", "Image"} do
    fill("RageTexture", {["Get" .. kind .. "Width"] = side(1), ["Get" .. kind .. "Height"] = side(2)})
end
fill("RageTexture", {GetPath = function(self) return self.sprite and own[self.sprite].path or "" end,
                     GetNumFrames = function(self) return self.sprite and self.sprite:GetNumStates() or 1 end})

-- Text.
function setUp.BitmapText(text, definition)
    local font = definition.Font or definition.File or "Common normal"
    local path = host.resolve(beside(definition, font))
    if not path or host.typeOf(path) ~= "Ini" then
        path = host.isMissing(font) and "" or THEME:GetPathF("", font)
    end
    host.show(text, "text", path)
    text:settext((tostring(definition.Text or ""):gsub("::", "\n")))
    if not definition.Name then host.setName(text, text:GetText():sub(1, 30):gsub("%c", " ")) end
end

local function getText(self) return describe(self, "text") end
fill("BitmapText", {
    GetText = getText, Stroke = BitmapText.strokecolor,
    getstrokecolor = function(self) return select(3, describe(self, "colours")) end,
    settextf = function(self, ...) return self:settext(string.format(...)) end,
    DiffuseAndStroke = function(self, face, stroke) return self:diffuse(face):strokecolor(stroke) end,
})
fill("RollingNumbers", {
    Load = function(self, group)
        own[self].form = THEME:GetMetric(group, "TextFormat")
        return self
    end,
    targetnumber = function(self, number) return self:settextf(own[self].form or "%.0f", number) end,
})
local function showBpm(self) return self:settextf("%.0f", host.game.song.bpm) end
fill("BPMDisplay", {GetText = getText, SetFromGameState = showBpm, SetFromSong = showBpm, SetFromSteps = showBpm})
fill("HelpDisplay", {
    settips = function(self, tips) return self:settext(tips[1] or "") end,
    SetTipsColonSeparated = function(self, tips) return self:settext(tips:match("^[^\n]*"):gsub("::.*", "")) end,
})

-- A proxy draws another actor again.
setUp.ActorProxy = host.nothing
fill("ActorProxy", {
    SetTarget = function(self, target)
        host.setTarget(self, target)
        own[self].target = target
        if own[target].index then
            host.show(self)
        else
            box(self, target:GetName(), host.tr("The game itself draws this."))
        end
        return self
    end,
    GetTarget = function(self) return own[self].target end,
})

-- A meter is shown half full.
function setUp.MeterDisplay(meter, definition)
    local stream = definition.Stream and host.build(definition.Stream, meter)
    if stream then stream:name("Stream"):zoomtowidth(definition.StreamWidth or 0):cropright(0.5) end
    local tip = definition.Tip and host.build(definition.Tip, meter)
    if tip then tip:name("Tip") end
    setUp.ActorFrame(meter, definition)
end

-- Note skins lie outside the theme.
local function noteSkinActor(_, button, element) return Def.Model{Name = button .. " " .. element} end
fill("NoteSkinManager", {LoadActor = noteSkinActor, LoadActorForNoteSkin = noteSkinActor})
