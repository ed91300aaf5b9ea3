<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.hanoi_gui.HanoiGUI</id>
  <name>Hanoi GUI</name>
  <summary>The Towers of Hanoi, with the shortest way from any position</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Move the discs by hand, ask for a hint, or watch the solver finish from wherever you are.
      Play with up to 100 discs and 12 pegs, under four sets of rules.
    </p>
    <ul>
      <li>A move log that can be exported as text, CSV or JSON</li>
      <li>Views that show the recursion, the state graph and the growth of the solution</li>
      <li>Challenges, sliding tiles and the river crossing</li>
    </ul>
  </description>
  <launchable type="desktop-id">hanoi-gui.desktop</launchable>
  <provides>
    <binary>hanoi-gui</binary>
    <binary>hanoi</binary>
    <mediatype>application/x-hanoi-save</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
