"""Chooses the YAML parser: PyYAML's C one, or in a browser, which lacks it, one in Python."""

try:
    from yaml.cyaml import CParser as Parser
except ImportError:
    from qmr_build.load.yaml.pure_parser import PureParser as Parser

__all__ = ["Parser"]
