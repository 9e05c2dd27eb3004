@echo off
rem Sets up what is missing or stale, then runs lint, types and tests. scripts/check.py explains the arguments.
setlocal DisableDelayedExpansion
set "LANTHORN_SCRIPTS=%~dp0scripts"
call "%%LANTHORN_SCRIPTS%%\find-python.cmd" || exit /b 1
rem The jump fails and so ends this file first. Otherwise cmd.exe would ask "Terminate batch job?" after a Ctrl-C.
endlocal & goto no_such_label 2>nul || title %COMSPEC% & %LANTHORN_PYTHON% "%LANTHORN_SCRIPTS%\check.py" %*
