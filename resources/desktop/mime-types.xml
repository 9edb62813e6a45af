<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-stepmania-sm">
    <comment>StepMania simfile</comment>
    <sub-class-of type="text/plain"/>
    <icon name="footwork"/>
    <glob pattern="*.sm"/>
  </mime-type>
  <mime-type type="text/x-stepmania-ssc">
    <comment>StepMania 5 simfile</comment>
    <sub-class-of type="text/plain"/>
    <icon name="footwork"/>
    <glob pattern="*.ssc"/>
  </mime-type>
  <mime-type type="text/x-stepmania-sma">
    <comment>StepMania AMX simfile</comment>
    <sub-class-of type="text/plain"/>
    <icon name="footwork"/>
    <glob pattern="*.sma"/>
  </mime-type>
  <mime-type type="text/x-dwi">
    <comment>Dance With Intensity simfile</comment>
    <sub-class-of type="text/plain"/>
    <icon name="footwork"/>
    <glob pattern="*.dwi"/>
  </mime-type>
  <mime-type type="text/x-ksf">
    <comment>Kick It Up simfile</comment>
    <sub-class-of type="text/plain"/>
    <icon name="footwork"/>
    <glob pattern="*.ksf"/>
  </mime-type>
  <mime-type type="application/x-osu-beatmap">
    <comment>osu! beatmap</comment>
    <sub-class-of type="text/plain"/>
    <icon name="footwork"/>
    <glob pattern="*.osu"/>
  </mime-type>
  <mime-type type="text/x-stepmania-pack">
    <comment>ITGmania song pack</comment>
    <sub-class-of type="text/plain"/>
    <icon name="footwork"/>
    <glob pattern="Pack.ini"/>
  </mime-type>
  <mime-type type="text/x-stepmania-metrics">
    <comment>StepMania theme metrics</comment>
    <sub-class-of type="text/plain"/>
    <icon name="footwork"/>
    <glob pattern="metrics.ini"/>
  </mime-type>
  <mime-type type="text/x-stepmania-bganimation">
    <comment>StepMania background animation</comment>
    <sub-class-of type="text/plain"/>
    <icon name="footwork"/>
    <glob pattern="BGAnimation.ini"/>
  </mime-type>
  <mime-type type="text/x-n-levels">
    <comment>N levels and demos</comment>
    <sub-class-of type="text/plain"/>
    <icon name="footwork"/>
    <glob pattern="userlevels.txt"/>
  </mime-type>
  <mime-type type="application/x-libtas-movie">
    <comment>libTAS movie</comment>
    <sub-class-of type="application/gzip"/>
    <icon name="footwork"/>
    <glob pattern="*.ltm"/>
  </mime-type>
</mime-info>
