"""Figure files: our own JSON, and the collections of gTans and Peces."""

from qiqiao.tangram.formats.files import SUFFIXES, read_figures, write_figures
from qiqiao.tangram.formats.installed import Collection, installed_collections
from qiqiao.tangram.formats.own import figure_from_json, figure_to_json, from_json, to_json

__all__ = [
    "SUFFIXES",
    "Collection",
    "figure_from_json",
    "figure_to_json",
    "from_json",
    "installed_collections",
    "read_figures",
    "to_json",
    "write_figures",
]
