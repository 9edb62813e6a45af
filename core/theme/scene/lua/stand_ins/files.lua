-- The theme, and the files that scripts may read. Nothing is ever written.
local host = ...

local themes = host.themes()
host.missingFolder = "/Missing/"

-- The game shows a picture of its own for a file that it lacks, and so does the preview.
local function missing(severity, name, message)
    host.report(severity, "no-file", message)
    return host.missingFolder .. Basename(name)
end

function host.isMissing(path) return path:sub(1, #host.missingFolder) == host.missingFolder end

ActorUtil = {}
function ActorUtil.ResolvePath(path, _, isOptional)
    local found = host.isMissing(path) and path or host.resolve(path)
    if not found then
        if isOptional then return nil end
        return missing("error", path, host.tr("There is no “%1” in the theme or the song's folder.", path))
    end
    return host.typeOf(found .. "/default.lua") and host.resolve(found .. "/default.lua") or found
end
function ActorUtil.GetFileType(path) return "FileType_" .. (host.typeOf(path) or "Bitmap") end

function host.metricValue(group, name, command)
    local compiled, problem = host.metric(group, name, command)
    if problem then host.protect(error, problem, 0) end
    if compiled then return (select(2, host.protect(compiled))) end
    if not problem then
        host.report("warning", "no-metric", host.tr("The theme has no metric %1.", group .. "::" .. name))
    end
end

local theme = {}
function theme:GetMetric(group, name) return (host.metricValue(group, name)) end
function theme:HasMetric(group, name) return select("#", host.metric(group, name)) > 0 end
function theme:GetMetricNamesInGroup(group) return host.metricNames(group, "") end
function theme:HasString(group, name) return host.string(group, name) ~= nil end
function theme:GetString(group, name)
    local text = host.string(group, name)
    if not text then
        host.report("warning", "no-string", host.tr("The theme has no text %1.", group .. "::" .. name))
    end
    return ((text or name .. ""):gsub("::", "\n"))
end
for letter in ("GFBSO"):gmatch(".") do
    theme["GetPath" .. letter] = function(_, group, element, isOptional)
        local path = host.themePath(letter, group, element)
        if path or isOptional then return path or "" end
        local name = group == "" and element or group .. " " .. element
        return missing(#themes > 0 and "warning" or "note", name, host.tr("The theme has no file “%1”.", name))
    end
end
function theme:GetPathInfoB(group, element)
    local path, match = host.themePath("B", group, element)
    return path or self:GetPathB(group, element), match or group, element
end
theme.GetCurLanguage = "en"
theme.GetCurThemeName = Basename(themes[1] or "default")
theme.GetThemeDisplayName = theme.GetCurThemeName
theme.GetCurrentThemeDirectory = (themes[1] or "/Themes/default") .. "/"
theme.GetSelectableThemeNames = {theme.GetCurThemeName}
function theme:GetAbsolutePath(path) return self:GetCurrentThemeDirectory() .. path end
host.fill("ThemeManager", theme)

host.fill("RageFileManager", {
    DoesFileExist = function(_, path) return host.typeOf(path) ~= nil end,
    GetFileSizeBytes = function(_, path) return #(host.read(path) or "") end,
    GetDirListing = function(_, path, onlyFolders, hasPaths)
        local pattern = path:sub(-1) == "/" and "" or Basename(path)
        local folder = path:sub(1, #path - #pattern)
        local names = host.list(folder, onlyFolders, pattern == "" and "*" or pattern)
        for i, name in ipairs(hasPaths and names or {}) do names[i] = folder .. name end
        return names
    end,
})

RageFileUtil = {CreateRageFile = function() return host.new("RageFile", {text = "", place = 1}) end}
host.fill("RageFile", {
    -- A file opens for writing too, so that scripts carry on, but what they write is dropped.
    Open = function(self, path, mode)
        local text = mode % 2 == 1 and host.read(path)
        self.text, self.place = text or "", 1
        return mode % 2 == 0 or text ~= nil
    end,
    GetError = "No such file or directory",
    AtEOF = function(self) return self.place > #self.text end,
    Tell = function(self) return self.place - 1 end,
    Seek = function(self, place) self.place = place + 1 return place end,
    Read = function(self) return self:ReadBytes(#self.text) end,
    ReadBytes = function(self, count)
        self.place = self.place + count
        return self.text:sub(self.place - count, self.place - 1)
    end,
    GetLine = function(self)
        local stop = self.text:find("\n", self.place, true) or #self.text
        return (self:ReadBytes(stop - self.place + 1):gsub("[\r\n]", ""))
    end,
})

function loadfile(path)
    local text = host.read(path)
    if not text then return nil, "cannot open " .. path end
    return host.compile(text, "@" .. path)
end
function dofile(path) return assert(loadfile(path))() end

local function runFolder(folder)
    for _, name in ipairs(host.list(folder, false, "*.lua")) do
        host.protect(function() assert(host.compile(host.read(folder .. name) or "", "@" .. folder .. name))() end)
    end
end

-- As in the game, the base theme's scripts come first, and a theme's folders of scripts before its loose ones.
function host.runScripts()
    for index = host.isSm5 and #themes or 0, 1, -1 do
        local scripts = themes[index] .. "/Scripts/"
        for _, name in ipairs(host.list(scripts, true, "*")) do runFolder(scripts .. name .. "/") end
        runFolder(scripts)
        if index == #themes then host.installCommands() end
    end
    if type(ThemePrefs) == "table" and ThemePrefs.Set then
        for name in pairs(host.game.preferences) do
            if ThemePrefs.Get(name) ~= nil then ThemePrefs.Set(name, PREFSMAN:GetPreference(name)) end
        end
    end
end
