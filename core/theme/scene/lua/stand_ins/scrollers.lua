-- ActorScroller, which places its children by how far each is from the current item.
local host = ...
local fill, own, setUp = host.fill, host.own, host.setUp

local function positionItems(scroller)
    local state = own[scroller].scroll
    local children = own[scroller].children
    for index, child in ipairs(children) do
        local offset = index - 1 - state.current
        if state.loops then offset = (offset + #children / 2) % #children - #children / 2 end
        local isNear = math.abs(offset) <= state.shown / 2 + 0.5
        if isNear and state.transform then host.protect(state.transform, child, offset, index - 1, #children) end
        if isNear ~= (own[child].isNear ~= false) then child:basealpha(isNear and 1 or 0) end
        own[child].isNear = isNear
    end
    return scroller
end

local function scroll(scroller, seconds)
    local state = own[scroller].scroll
    state.current = approach(state.current, state.goal, state.seconds > 0 and seconds / state.seconds or math.huge)
    positionItems(scroller)
    if state.current == state.goal then own[scroller].update = nil end
end

function setUp.ActorScroller(scroller, definition)
    setUp.ActorFrame(scroller, definition)
    own[scroller].scroll = {current = 0, goal = 0, shown = definition.NumItemsToDraw or 7,
                            loops = definition.LoopScroller, seconds = definition.SecondsPerItem or 1,
                            transform = definition.TransformFunction}
    host.everyFrame(scroller, scroll)
end

local function scrolling(change)
    return function(self, ...)
        if own[self].scroll then change(own[self].scroll, #own[self].children, ...) end
        return own[self].scroll and host.everyFrame(self, scroll) or self
    end
end
local function setting(name) return scrolling(function(state, _, value) state[name] = value end) end
local function reading(read)
    return function(self) return own[self].scroll and read(own[self].scroll, #own[self].children) or 0 end
end
local function spacing(axis)
    return scrolling(function(state, _, step)
        state.transform = function(item, offset) item[axis](item, offset * step) end
    end)
end
local scroller = {
    SetDestinationItem = setting("goal"), SetSecondsPerItem = setting("seconds"), SetLoop = setting("loops"),
    SetNumItemsToDraw = setting("shown"), SetTransformFromFunction = setting("transform"),
    SetTransformFromHeight = spacing("y"), SetTransformFromWidth = spacing("x"),
    PositionItems = scrolling(host.nothing),
    SetCurrentAndDestinationItem = scrolling(function(state, _, item) state.current, state.goal = item, item end),
    ScrollThroughAllItems = scrolling(function(state, count)
        state.current, state.goal = -state.shown / 2 - 1, count + state.shown / 2 + 1
    end),
    ScrollWithPadding = scrolling(function(state, count, before, after)
        state.current, state.goal = -before, count - 1 + after
    end),
    GetCurrentItem = reading(function(state) return state.current end),
    GetDestinationItem = reading(function(state) return state.goal end),
    GetNumItems = reading(function(_, count) return count end),
    GetSecondsToDestination = reading(function(state) return math.abs(state.goal - state.current) * state.seconds end),
    GetFullScrollLengthSeconds = reading(function(state, count) return count * state.seconds end),
}
fill("ActorScroller", scroller)
for name, method in pairs(scroller) do
    ActorScroller[name:lower()] = ActorScroller[name:lower()] and method
end
