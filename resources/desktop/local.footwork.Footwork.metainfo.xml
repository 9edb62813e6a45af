<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The project has no domain. -->
  <id>local.footwork.Footwork</id>
  <name>Footwork</name>
  <summary>Edit StepMania charts and themes, and N levels and demos</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Footwork is an editor for StepMania and ITGmania step charts, for their themes, and for levels and demos of
      Metanet's N. It shows what the game will do, and a save changes only what you edited.
    </p>
    <ul>
      <li>Find a song's tempo, place notes and gimmicks over its waveform, then check and zip the pack</li>
      <li>Preview a theme's screens and Lua actors as you type, and drag actors to change the text</li>
      <li>Build an N level, record a run frame by frame, or have a route found for you</li>
    </ul>
  </description>
  <launchable type="desktop-id">footwork.desktop</launchable>
  <provides>
    <binary>footwork</binary>
    <binary>footwork-cli</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
