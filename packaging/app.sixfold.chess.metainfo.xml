<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.sixfold.chess</id>
  <name>Sixfold Chess</name>
  <summary>Chess for two to six players on twelve boards and your own</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Play classic chess, or take it round a ring, through a Möbius twist, or onto boards for
      three, four, five and six armies. Any seat can be a person or an AI.
    </p>
    <p>Every move is saved as it is played, and games can be imported and exported as PGN.</p>
  </description>
  <launchable type="desktop-id">sixfold-chess.desktop</launchable>
  <provides>
    <binary>sixfold-app</binary>
    <binary>sixfold</binary>
    <mediatype>application/vnd.chess-pgn</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
