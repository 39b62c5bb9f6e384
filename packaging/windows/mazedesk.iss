; The Windows installer, for Inno Setup 6.3 or newer. bundle.py defines Version, Bundle and Icon.

[Setup]
AppId=MazeDesk
AppName=MazeDesk
AppVersion={#Version}
DefaultDirName={autopf}\MazeDesk
DisableProgramGroupPage=yes
; Teachers are seldom administrators. /ALLUSERS installs for the whole computer.
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=commandline
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
ChangesAssociations=yes
LicenseFile={#Bundle}\LICENSE.txt
SetupIconFile={#Icon}
UninstallDisplayIcon={app}\mazedeskw.exe
WizardStyle=modern
SolidCompression=yes

[Languages]
Name: "en"; MessagesFile: "compiler:Default.isl"
Name: "es"; MessagesFile: "compiler:Languages\Spanish.isl"

[Tasks]
Name: "desktopicon"; Description: "{cm:CreateDesktopIcon}"; Flags: unchecked

[InstallDelete]
; An older version's libraries must not mix with the new ones.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Bundle}\*"; DestDir: "{app}"; Flags: ignoreversion recursesubdirs

[Icons]
Name: "{autoprograms}\MazeDesk"; Filename: "{app}\mazedeskw.exe"; WorkingDir: "{app}"
Name: "{autodesktop}\MazeDesk"; Filename: "{app}\mazedeskw.exe"; Tasks: desktopicon

[Registry]
Root: HKA; Subkey: "Software\Classes\mazedesk"; ValueType: string; ValueData: "URL:MazeDesk"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\mazedesk"; ValueType: string; ValueName: "URL Protocol"; ValueData: ""
Root: HKA; Subkey: "Software\Classes\mazedesk\DefaultIcon"; ValueType: string; ValueData: "{app}\mazedeskw.exe,0"
Root: HKA; Subkey: "Software\Classes\mazedesk\shell\open\command"; ValueType: string; ValueData: """{app}\mazedeskw.exe"" ""%1"""

[Run]
Filename: "{app}\mazedeskw.exe"; Description: "{cm:LaunchProgram,MazeDesk}"; Flags: nowait postinstall skipifsilent
