-- Drag a badge, and its numbers change.
-- The tool bar plays the Cheer message.
-- Ctrl+Shift+G lets player 2 join.
local function badge(player, colour)
  local isIn = GAMESTATE:IsPlayerEnabled(player)
  return Def.ActorFrame{
    OnCommand=cmd(zoom,0; sleep,0.4; spring,0.5; zoom,1),
    OffCommand=cmd(accelerate,0.3; zoom,0),
    CheerMessageCommand=function(self)
      self:decelerate(0.15):addy(-24)
      self:accelerate(0.15):addy(24)
    end,
    Def.Quad{
      InitCommand=function(self)
        self:zoomto(120, 44):diffuse(color(colour))
        self:diffusealpha(isIn and 1 or 0.25)
      end,
    },
    LoadActor("../Graphics/ScreenTitle spark.png")..{
      InitCommand=cmd(zoom,0.35; visible,isIn; spin),
    },
  }
end

return Def.ActorFrame{
  badge(PLAYER_1, "#4CC9F0")..{
    Name="Badge 1",
    InitCommand=cmd(xy, SCREEN_LEFT+90, 48),
  },
  badge(PLAYER_2, "#FFD166")..{
    Name="Badge 2",
    InitCommand=cmd(xy, SCREEN_RIGHT-90, 48),
  },
}
