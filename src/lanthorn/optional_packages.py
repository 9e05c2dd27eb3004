"""The packages that some platforms lack, and what Lanthorn does without each. `pyproject.toml` says which platforms."""

import sys
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from lanthorn.errors import UnavailableError

_CODE = "package_missing"
_IF_IT_CANNOT_LOAD = {
    "win32": "Install the latest Microsoft Visual C++ Redistributable",
    "linux": "Install any system library that this names, such as Debian's libgomp1",
}


@dataclass(frozen=True, slots=True)
class OptionalPackage:
    """A package that Lanthorn plays without. `cost` says what is then lost, and `remedy` how to get it back."""

    name: str
    module: str
    cost: str
    remedy: str

    @property
    def is_installed(self) -> bool:
        """Whether it is there. This does not import it, which can take seconds."""
        return find_spec(self.module) is not None

    @property
    def notice(self) -> str:
        """What to tell the user if it is missing."""
        return f"{self.name} is not installed, so {self.cost}."

    @property
    def notice_with_remedy(self) -> str:
        """The same, followed by how to get it back."""
        return f"{self.notice} {self.remedy}"

    def require(self) -> None:
        """Raise `UnavailableError` unless it is installed."""
        if not self.is_installed:
            raise UnavailableError(self.notice_with_remedy, code=_CODE)

    def load(self) -> Any:
        """Import it, or raise `UnavailableError` with the reason."""
        self.require()
        try:
            return import_module(self.module)
        except ImportError as error:
            advice = _IF_IT_CANNOT_LOAD.get(sys.platform, "Install Lanthorn again")
            raise UnavailableError(f"{self.name} cannot be loaded ({error}). {advice}.", code=_CODE) from error


ONNX_RUNTIME = OptionalPackage(
    "onnxruntime",
    "onnxruntime",
    cost="rules, books, memories and typed lines are matched by their words and not by their meaning",
    remedy="Install Lanthorn again with Python 3.13, for which every supported platform has it.",
)
MEM0 = OptionalPackage(
    "Mem0",
    "mem0",
    cost="memories are recalled by keyword alone",
    remedy="Install Lanthorn again, unless this is Windows on Arm, where Mem0 cannot be installed.",
)
LLAMA_CPP = OptionalPackage(
    "llama.cpp",
    "xllamacpp",
    cost="the built-in model and GGUF files cannot run here",
    remedy="Use a model at an endpoint, such as Ollama or LM Studio on this machine.",
)


def find_missing_packages() -> list[OptionalPackage]:
    """Return the optional packages that are not installed."""
    return [package for package in (ONNX_RUNTIME, MEM0, LLAMA_CPP) if not package.is_installed]
