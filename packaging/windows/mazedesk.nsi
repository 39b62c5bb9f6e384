; The Windows installer. installer.py defines VERSION, FILES, LICENSE, KIBIBYTES, ICON, PANEL and SETUP.

; Debian's NSIS makes 64-bit installers. The download for Windows cannot, and there the same script
; gives a 32-bit installer of the same 64-bit program.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define PUBLISHER "The MazeDesk authors"
!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\MazeDesk"
!define LINK_KEY "Software\Classes\mazedesk"
!define WINDOWED "$INSTDIR\mazedeskw.exe"
!define OLDEST_BUILD 17763 ; Windows 10, version 1809, as Qt requires
!define SHARING_VIOLATION 32

; Exit statuses, after NSIS's own 1 for "canceled" and 2 for "failed".
!define STILL_RUNNING 3
!define NOT_ADMINISTRATOR 4
!define WINDOWS_TOO_OLD 5

Name MazeDesk
OutFile "${SETUP}"
BrandingText "MazeDesk ${VERSION}"
ManifestDPIAware true
; Teachers are seldom administrators.
RequestExecutionLevel user
; A file that cannot be written must not end in "installed".
AllowSkipFiles off

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName MazeDesk
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "MazeDesk Setup"
VIAddVersionKey /LANG=0 CompanyName "${PUBLISHER}"
VIAddVersionKey /LANG=0 LegalCopyright "${PUBLISHER}, under the MIT license"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PANEL}"

!define MUI_WELCOMEPAGE_TITLE "$(WelcomeTitle)"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME

!define MUI_PAGE_HEADER_TEXT "$(LicenseTitle)"
!define MUI_PAGE_HEADER_SUBTEXT "$(LicenseSummary)"
!define MUI_LICENSEPAGE_TEXT_TOP " "
!define MUI_LICENSEPAGE_TEXT_BOTTOM "$(OtherLicenses)"
!define MUI_LICENSEPAGE_BUTTON "$(^InstallBtn)"
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE StayUntilClosed
!insertmacro MUI_PAGE_LICENSE "${LICENSE}"

!insertmacro MUI_PAGE_INSTFILES

!define MUI_FINISHPAGE_TITLE "$(FinishTitle)"
!define MUI_FINISHPAGE_TEXT "$(Finish)"
!define MUI_FINISHPAGE_RUN "${WINDOWED}"
!define MUI_FINISHPAGE_RUN_TEXT "$(OpenNow)"
; The page's second check box, which was made for a "read me" file.
!define MUI_FINISHPAGE_SHOWREADME ""
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(OnDesktop)"
!define MUI_FINISHPAGE_SHOWREADME_NOTCHECKED
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddToDesktop
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WhatIsRemoved)"
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE un.StayUntilClosed
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; NSIS follows the language of Windows, and otherwise takes the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
!include texts.nsh

!macro GiveUp status text
  MessageBox MB_OK|MB_ICONSTOP "${text}" /SD IDOK
  SetErrorLevel ${status}
  Quit
!macroend

!macro ForAllUsers
  UserInfo::GetAccountType
  Pop $0
  ${If} $0 != Admin
    !insertmacro GiveUp ${NOT_ADMINISTRATOR} "$(NeedsAdministrator)"
  ${EndIf}
  SetShellVarContext all
!macroend

; Windows does not let a running program's file be opened for writing.
!macro NoteIfRunning program
  System::Call 'kernel32::CreateFile(t "$INSTDIR\${program}", i 0x40000000, i 7, p 0, i 3, i 0, p 0) p .r1 ?e'
  Pop $2
  ${If} $1 P<> -1
    System::Call 'kernel32::CloseHandle(p r1)'
  ${ElseIf} $2 = ${SHARING_VIOLATION}
    StrCpy $0 running
  ${EndIf}
!macroend

; The installer and the uninstaller each need their own copy of a function.
!macro Closing un
  Function ${un}AskToClose ; leaves "running" in $0 if it still is
    ${Do}
      StrCpy $0 closed
      !insertmacro NoteIfRunning mazedeskw.exe
      !insertmacro NoteIfRunning mazedesk.exe
      ${IfThen} $0 == closed ${|} Return ${|}
    ${LoopWhile} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseIt)" /SD IDCANCEL IDRETRY`
  FunctionEnd

  Function ${un}StayUntilClosed
    Call ${un}AskToClose
    ${IfThen} $0 == running ${|} Abort ${|}
  FunctionEnd

  Function ${un}QuitUnlessClosed ; for a silent run, which has no pages
    Call ${un}AskToClose
    ${If} $0 == running
      SetErrorLevel ${STILL_RUNNING}
      Quit
    ${EndIf}
  FunctionEnd
!macroend
!insertmacro Closing ""
!insertmacro Closing un.

!macro RemoveLibraries
  RMDir /r "$INSTDIR\_internal"
  ${If} ${FileExists} "$INSTDIR\_internal\*.*"
    MessageBox MB_OK|MB_ICONSTOP "$(FilesInUse)" /SD IDOK
    Abort
  ${EndIf}
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastBuild} ${OLDEST_BUILD}
    !insertmacro GiveUp ${WINDOWS_TOO_OLD} "$(NeedsNewerWindows)"
  ${EndIf}
  SetRegView 64
  StrCpy $3 "$LOCALAPPDATA\Programs\MazeDesk"
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 /ALLUSERS $1
  ${IfNot} ${Errors}
    !insertmacro ForAllUsers
    StrCpy $3 "$PROGRAMFILES64\MazeDesk"
  ${EndIf}
  ; The folder given with /D=, or else that of an earlier version, or else the usual one.
  ${IfThen} $INSTDIR == "" ${|} ReadRegStr $INSTDIR SHCTX "${APP_KEY}" InstallLocation ${|}
  ${IfThen} $INSTDIR == "" ${|} StrCpy $INSTDIR $3 ${|}
FunctionEnd

Section
  Call QuitUnlessClosed
  ; An older version's libraries must not mix with the new ones.
  ${If} ${FileExists} "${WINDOWED}"
    !insertmacro RemoveLibraries
  ${EndIf}
  SetOutPath $INSTDIR
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\MazeDesk.lnk" "${WINDOWED}"

  WriteRegStr SHCTX "${LINK_KEY}" "" "URL:MazeDesk"
  WriteRegStr SHCTX "${LINK_KEY}" "URL Protocol" ""
  WriteRegStr SHCTX "${LINK_KEY}\DefaultIcon" "" "${WINDOWED},0"
  WriteRegStr SHCTX "${LINK_KEY}\shell\open\command" "" '"${WINDOWED}" "%1"'

  WriteRegStr SHCTX "${APP_KEY}" DisplayName MazeDesk
  WriteRegStr SHCTX "${APP_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr SHCTX "${APP_KEY}" DisplayIcon "${WINDOWED}"
  WriteRegStr SHCTX "${APP_KEY}" Publisher "${PUBLISHER}"
  WriteRegStr SHCTX "${APP_KEY}" InstallLocation $INSTDIR
  WriteRegStr SHCTX "${APP_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr SHCTX "${APP_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD SHCTX "${APP_KEY}" EstimatedSize ${KIBIBYTES}
  WriteRegDWORD SHCTX "${APP_KEY}" NoModify 1
  WriteRegDWORD SHCTX "${APP_KEY}" NoRepair 1
SectionEnd

Function AddToDesktop
  CreateShortcut "$DESKTOP\MazeDesk.lnk" "${WINDOWED}"
FunctionEnd

Function un.onInit
  SetRegView 64
  ReadRegStr $0 HKLM "${APP_KEY}" InstallLocation
  ${If} $0 == $INSTDIR
    !insertmacro ForAllUsers
  ${EndIf}
FunctionEnd

; Only what was installed: the folder may hold a user's files, and their data is elsewhere.
Section Uninstall
  Call un.QuitUnlessClosed
  !insertmacro RemoveLibraries
  Delete "$INSTDIR\mazedesk.exe"
  Delete "${WINDOWED}"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  ; These belong to the newer copy, if one was since installed in another folder.
  ReadRegStr $0 SHCTX "${APP_KEY}" InstallLocation
  ${If} $0 == $INSTDIR
    Delete "$SMPROGRAMS\MazeDesk.lnk"
    Delete "$DESKTOP\MazeDesk.lnk"
    DeleteRegKey SHCTX "${LINK_KEY}"
    DeleteRegKey SHCTX "${APP_KEY}"
  ${EndIf}
SectionEnd
