-- Makes the classes that api.lua names, as global tables which a theme's scripts may add to.
local host = ...

local classes, metatables, shared = {}, {}, {}
local classOf = setmetatable({}, {__mode = "k"})
host.class = classes

function host.new(name, object)
    object = setmetatable(object or {}, metatables[name])
    classOf[object] = name
    return object
end

function host.descends(name, ancestor)
    while name and name ~= ancestor do name = host.classes[name].base end
    return name ~= nil
end

-- The one object of a class that stands for any.
function host.the(name)
    shared[name] = shared[name] or host.descends(name, "Actor") and host.ghost(name) or host.new(name)
    return shared[name]
end

function host.constant(value)
    return function() return value end
end

-- Gives a class methods, each a function or the value that it returns.
function host.fill(name, methods)
    for method, value in pairs(methods) do
        classes[name][method] = type(value) == "function" and value or host.constant(value)
    end
end

local empty = {
    number = host.constant(0), boolean = host.constant(false), string = host.constant(""), none = host.nothing,
    self = function(self) return self end, table = function() return {} end, color = function() return {1, 1, 1, 1} end,
}

local function emptyOf(kind)
    local values = host.enumerations[kind]
    return empty[kind] or values and host.constant(values[1]) or function() return host.the(kind) end
end

-- A modifier's method reads it, or with a value sets it. With a last `true` it gives the options, to chain calls.
local function option(name, read)
    local key = " " .. name
    return function(self, value, ...)
        local before = rawget(self, key)
        if value ~= nil then rawset(self, key, value) end
        local count = select("#", ...)
        if count > 0 and select(count, ...) == true then return self end
        if before == nil then return read(self) end
        return before
    end
end
host.option = option

-- What the preview leaves out of an actor's looks, the user is told of.
local function ignored(name)
    return function(self)
        host.noteIgnored(self, name)
        return self
    end
end

for name in pairs(host.classes) do
    classes[name] = {}
    metatables[name] = {__index = classes[name]}
    _G[name] = classes[name]
end
for name, kinds in pairs(host.classes) do
    local class = setmetatable(classes[name], metatables[kinds.base])
    local isOptions, isActor = name == "PlayerOptions" or name == "SongOptions", host.descends(name, "Actor")
    for kind, methods in pairs(kinds) do
        local method = emptyOf(kind)
        for word in (kind == "base" and "" or methods):gmatch("%S+") do
            class[word] = isOptions and kind ~= "self" and option(word, method) or
                isActor and kind == "self" and ignored(word) or method
        end
    end
end
for global, name in pairs(host.singletons) do _G[global] = host.the(name) end

function lua.CheckType(name, object) return classOf[object] ~= nil and host.descends(classOf[object], name) end
function create_spline() return host.new("CubicSplineN") end
function create_bezier() return host.new("RageBezier2D") end
