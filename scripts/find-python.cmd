@echo off
rem Sets LANTHORN_PYTHON to a command for Python 3.11 or later, or says how to get one and fails.
rem Each is tried, since the python.exe that comes with Windows only points to the Microsoft Store.
set LANTHORN_PYTHON=
if defined PYTHON set LANTHORN_PYTHON="%PYTHON:"=%"
if defined PYTHON call :try && exit /b 0
for %%P in ("py -3" python python3) do (
    set "LANTHORN_PYTHON=%%~P"
    call :try && exit /b 0
)
>&2 echo Lanthorn needs Python 3.11 or later. Install it from https://www.python.org/downloads/ and run this again.
exit /b 1

:try
call %LANTHORN_PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>&1
exit /b %errorlevel%
