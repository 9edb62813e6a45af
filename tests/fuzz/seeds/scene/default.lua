-- Café
local t = Def.ActorFrame{ FOV = 45, OnCommand = cmd(x,100.5; linear,0.5; rotationy,20) }
t[#t + 1] = LoadActor("a")..{ InitCommand = function(self) self:setstate(1):zoom(0.5) end }
t[#t + 1] = Def.BitmapText{ Text = [[one]], OnCommand = cmd(settext,("%d"):format(2)) }
t[#t + 1] = Def.ActorMultiVertex{
  InitCommand = function(self)
    self:SetDrawState{Mode = "DrawMode_Triangles"}:SetVertices{{{0, 0, 0}}, {{9, 0, 0}}, {{0, 9, 0}}}
  end,
}
return t
