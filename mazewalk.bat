@echo off
rem Double-click to start mazewalk, or drop a maze file on this one.
setlocal
set "python=python"
where py >nul 2>nul && set "python=py -3"
%python% "%~dp0start.py" %*
set "status=%errorlevel%"
if "%status%"=="9009" echo Install Python 3.11 or later from python.org, then try again.
if not "%status%"=="0" pause
exit /b %status%
