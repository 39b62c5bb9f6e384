; The installer's own words, in English and Spanish. NSIS brings the rest.

!macro Text name english spanish
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_SPANISH} "${spanish}"
!macroend

!insertmacro Text WelcomeTitle "Install MazeDesk" "Instalar MazeDesk"
!insertmacro Text Welcome \
  "MazeDesk makes mazes to print and to play. It works offline.$\n$\nIf you have an earlier version, it is replaced. Your preferences, games and records are kept.$\n$\nIt will be installed in:$\n$INSTDIR" \
  "MazeDesk crea laberintos para imprimir y para jugar. Funciona sin conexión.$\n$\nSi tienes una versión anterior, se reemplaza. Tus preferencias, partidas y récords se conservan.$\n$\nSe instalará en:$\n$INSTDIR"
!insertmacro Text LicenseTitle "License" "Licencia"
!insertmacro Text LicenseSummary \
  "MazeDesk is free, under the MIT license. The mazes you make are yours." \
  "MazeDesk es gratuito y tiene licencia MIT. Los laberintos que creas son tuyos."
!insertmacro Text OtherLicenses \
  "The libraries and fonts in MazeDesk have licenses of their own. You will find them under Help > About MazeDesk." \
  "Las bibliotecas y fuentes de MazeDesk tienen sus propias licencias. Están en Ayuda > Acerca de MazeDesk."
!insertmacro Text FinishTitle "MazeDesk is ready" "MazeDesk está listo"
!insertmacro Text Finish "You will find it in the Start menu." "Lo encontrarás en el menú Inicio."
!insertmacro Text OpenNow "&Open MazeDesk" "&Abrir MazeDesk"
!insertmacro Text OnDesktop "Put a shortcut on the &desktop" "Poner un acceso directo en el &escritorio"
!insertmacro Text WhatIsRemoved \
  "This removes MazeDesk. Your saved files, preferences, games and records are kept." \
  "Se quitará MazeDesk. Tus archivos, preferencias, partidas y récords se conservan."
!insertmacro Text CloseIt \
  "MazeDesk is open. Close all its windows, then press Retry.$\n$\nIf you see none, someone else who is signed in to this computer may be using it." \
  "MazeDesk está abierto. Cierra todas sus ventanas y pulsa Reintentar.$\n$\nSi no ves ninguna, puede que lo esté usando otra persona con sesión abierta en este equipo."
!insertmacro Text FilesInUse \
  "Some files in $INSTDIR could not be removed. Restart the computer, then try again." \
  "No se pudieron quitar algunos archivos de $INSTDIR. Reinicia el equipo y vuelve a intentarlo."
!insertmacro Text NeedsAdministrator \
  "Only an administrator can install or remove MazeDesk for all users. Run this again as an administrator." \
  "Solo un administrador puede instalar o quitar MazeDesk para todos los usuarios. Vuelve a ejecutarlo como administrador."
!insertmacro Text NeedsNewerWindows \
  "MazeDesk needs 64-bit Windows 10 (version 1809) or newer." \
  "MazeDesk necesita Windows 10 de 64 bits (versión 1809) o posterior."
