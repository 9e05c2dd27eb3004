"""What `run` says when an install fails."""

import sys

import pytest

from scripts.bootstrap import failure_of, find_cause

NO_VERSION = "ERROR: No matching distribution found for onnxruntime<2,>=1.32"
NO_NETWORK = "WARNING: Retrying (Retry(total=4)) after connection broken by 'NewConnectionError('...')': /simple/x/"


@pytest.mark.unit
@pytest.mark.parametrize(
    ("printed", "cause"),
    [
        (NO_VERSION, "has no onnxruntime that suits Python 3."),
        ("The conflict is caused by:\n    The user requested (constraint) numpy==2.5.5\n", "has no numpy==2.5.5 that"),
        (f"{NO_NETWORK}\n{NO_VERSION}", "Check the network"),
        (f"broken by 'SSLError([SSL: CERTIFICATE_VERIFY_FAILED])'\n{NO_VERSION}", "certificate is not trusted"),
        ("ERROR: Failed building wheel for grpcio", "grpcio has no wheel for Python 3."),
        ("OSError: [Errno 28] No space left on device", "The disk is full"),
        ("OSError: [WinError 5] Access is denied: 'lanthorn.exe'", "Stop any Lanthorn"),
        ("HINT: this system does not have Windows Long Path support enabled.", "A path is too long"),
        ("npm error code ENOTFOUND", "Check the network"),
    ],
)
def test_a_failed_install_names_its_cause(printed, cause):
    assert cause in find_cause(printed)


@pytest.mark.integration
def test_an_unknown_failure_is_shown_and_not_blamed_on_the_network(capfd):
    assert failure_of(sys.executable, "-c", "print('Gremlins.'); raise SystemExit(1)") == "The reason is above."
    printed = capfd.readouterr()
    assert (printed.out, printed.err.strip()) == ("", "Gremlins.")
