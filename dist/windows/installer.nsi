; Installs for the current user only, so it needs no administrator.
; dist/windows/build defines VERSION, NUMBERS, FILES, ICON and INSTALLER.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define FILE_TYPE "Pasu.Game"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Pasu"

Name "Pasu"
BrandingText "Pasu ${VERSION}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Pasu"
InstallDirRegKey HKCU "${UNINSTALL}" "InstallLocation"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\pasu.exe"

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Those of Pasu's languages that NSIS speaks. The first is the fallback.
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "French"

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 "ProductName" "Pasu"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "FileDescription" "Pasu installer"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "Copyright The Pasu authors. MIT or Apache-2.0."

; Tells Explorer that file types have changed (SHCNE_ASSOCCHANGED).
!macro RefreshFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Pasu.lnk" "$INSTDIR\pasu.exe"

    WriteRegStr HKCU "${CLASSES}\.pasu" "" "${FILE_TYPE}"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "Pasu game"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\pasu.exe,0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\pasu.exe" "%1"'
    !insertmacro RefreshFileTypes

    ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
    WriteRegDWORD HKCU "${UNINSTALL}" "EstimatedSize" $0
    WriteRegStr HKCU "${UNINSTALL}" "DisplayName" "Pasu"
    WriteRegStr HKCU "${UNINSTALL}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" "DisplayIcon" "$INSTDIR\pasu.exe,0"
    WriteRegStr HKCU "${UNINSTALL}" "Publisher" "The Pasu authors"
    WriteRegStr HKCU "${UNINSTALL}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL}" "NoModify" 1
    WriteRegDWORD HKCU "${UNINSTALL}" "NoRepair" 1
SectionEnd

; Removes files by name, since the player may have saved games in this folder.
Section "Uninstall"
    ; A running program cannot be deleted.
    retry:
    ClearErrors
    Delete "$INSTDIR\pasu.exe"
    IfErrors 0 deleted
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Close Pasu, then try again." /SD IDCANCEL IDRETRY retry
    Abort
    deleted:

    Delete "$INSTDIR\pasu-cli.exe"
    Delete "$INSTDIR\licences\LICENSE-APACHE.txt"
    Delete "$INSTDIR\licences\LICENSE-MIT.txt"
    Delete "$INSTDIR\licences\MINGW-W64.txt"
    Delete "$INSTDIR\licences\THIRD-PARTY.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR\licences"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Pasu.lnk"

    ReadRegStr $0 HKCU "${CLASSES}\.pasu" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegKey HKCU "${CLASSES}\.pasu"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    DeleteRegKey HKCU "${UNINSTALL}"
    !insertmacro RefreshFileTypes
SectionEnd
