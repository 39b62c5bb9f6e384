<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.mazedesk.MazeDesk</id>
  <!-- AppStream requires this. It covers this file alone, not the program. -->
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <name>MazeDesk</name>
  <summary>Make mazes to print and to play</summary>
  <summary xml:lang="es">Crea laberintos para imprimir y para jugar</summary>
  <description>
    <p>
      MazeDesk prints a class's worksheets with their answers, makes graded puzzle books that are
      ready for the printer, and lets you solve mazes on screen with keys or mouse.
    </p>
    <p>
      Every maze is checked, its difficulty is measured, and its code always gives the same maze.
      MazeDesk works offline and needs no account.
    </p>
  </description>
  <launchable type="desktop-id">mazedesk.desktop</launchable>
  <provides>
    <binary>mazedesk</binary>
    <mediatype>x-scheme-handler/mazedesk</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
