# Sets $python to a Python of 3.11 or later, or says how to get one and exits.
python=
for candidate in "${PYTHON:-python3}" python3.13 python3.12 python3.11 python3.14 python3.15 python; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        python=$candidate
        break
    fi
done
if [ -z "$python" ]; then
    echo "Lanthorn needs Python 3.11 or later. Install it from https://www.python.org/downloads/ or with your" >&2
    echo "package manager (apt install python3 python3-venv, or brew install python), then run this again." >&2
    exit 1
fi
