-- A white flash over the whole screen.
return Def.Quad {
	OnCommand = function(self)
		self:FullScreen():diffusealpha(0.6):linear(0.5):diffusealpha(0)
	end,
}
