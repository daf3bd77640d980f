"""Chooses the YAML parser: PyYAML's C one, or in a browser, which lacks it, one in Python."""

try:
    from yaml.cyaml import CParser as Parser
except ImportError:
    from qmr_build.load.yaml.json_lines import JsonLinesParser as Parser

__all__ = ["Parser"]
