-- ActorMultiVertex. Its vertices change at once, where the game tweens them.
local host = ...
local own = host.own

-- By mode: how many vertices a step takes, how far the next starts, and the corners of a step's triangles.
local modes = {
    DrawMode_Quads = {4, 4, {0, 1, 2, 0, 2, 3}},
    DrawMode_QuadStrip = {4, 2, {0, 1, 2, 1, 3, 2}},
    DrawMode_Strip = {3, 1, {0, 1, 2}},
    DrawMode_Triangles = {3, 3, {0, 1, 2}},
    DrawMode_SymmetricQuadStrip = {6, 3, {1, 3, 0, 1, 4, 3, 1, 5, 4, 1, 2, 5}},
}

local function addLine(corners, from, to, width)
    local across, down = to[1][1] - from[1][1], to[1][2] - from[1][2]
    local scale = width / 2 / math.sqrt(across ^ 2 + down ^ 2)
    for _, corner in ipairs{{from, 1}, {from, -1}, {to, 1}, {from, -1}, {to, -1}, {to, 1}} do
        local place, side = corner[1][1], corner[2] * scale
        corners[#corners + 1] = {{place[1] - down * side, place[2] + across * side, place[3]}, corner[1][2]}
    end
end

local function cornersOf(shape)
    local vertices, first, corners = shape.vertices, shape.First, {}
    local last = shape.Num < 0 and #vertices or math.min(first + shape.Num - 1, #vertices)
    local size, stride, places = unpack(modes[shape.Mode] or {2, 1})
    for start = first, last - size + 1, stride do
        if shape.Mode == "DrawMode_LineStrip" then
            addLine(corners, vertices[start], vertices[start + 1], shape.width)
        elseif shape.Mode == "DrawMode_Fan" then
            places = {first - start, 0, 1}
        end
        for _, place in ipairs(places or {}) do corners[#corners + 1] = vertices[start + place] end
    end
    return corners
end

-- A script may set vertices one by one, so the triangles wait until it has ended.
local changed = {}
function host.finishShapes()
    for actor, shape in pairs(changed) do
        changed[actor] = nil
        host.setMesh(actor, cornersOf(shape), shape.picture)
    end
end

local function shapeOf(actor)
    own[actor].shape = own[actor].shape or {vertices = {}, First = 1, Num = -1, width = 1}
    return own[actor].shape
end

local function changing(change)
    return function(self, ...)
        change(shapeOf(self), ...)
        changed[self] = shapeOf(self)
        host.setRestless(true)
        return self
    end
end

local function resize(shape, count)
    for index = #shape.vertices + 1, count do shape.vertices[index] = {{0, 0, 0}} end
    for index = #shape.vertices, math.max(count, 0) + 1, -1 do shape.vertices[index] = nil end
end

-- The parts of a vertex are known by their lengths: a place, a colour, or a place in the texture.
local slots = {[3] = 1, [4] = 2, [2] = 3}
local function setVertex(shape, index, parts)
    if index > #shape.vertices then resize(shape, index) end
    for _, part in ipairs(parts) do shape.vertices[index][slots[#part] or 1] = {unpack(part)} end
end

function host.setUp.ActorMultiVertex(actor, definition)
    if definition.Texture then actor:LoadTexture(host.beside(definition, definition.Texture)) end
end

host.fill("ActorMultiVertex", {
    SetVertex = changing(setVertex),
    SetVertices = changing(function(shape, first, vertices)
        if not vertices then first, vertices = 1, first end
        for index, parts in ipairs(vertices) do setVertex(shape, first + index - 1, parts) end
    end),
    SetNumVertices = changing(resize),
    SetDrawState = changing(function(shape, state)
        for _, key in ipairs{"Mode", "First", "Num"} do shape[key] = state[key] or shape[key] end
    end),
    SetLineWidth = changing(function(shape, width) shape.width = width end),
    LoadTexture = changing(function(shape, path) shape.picture = path end),
    SetTexture = changing(function(shape, texture) shape.picture = texture:GetPath() end),
    GetNumVertices = function(self) return #shapeOf(self).vertices end,
})
