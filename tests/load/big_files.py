"""Pieces for making files of any size, and the errors that they get."""

PLACE = "kind: place\nname: Sump\n"
EEL = "kind: creature\nname: Eel\n"
MAP = "kind: map\nname: Fens\ncolumns: {}\nrows: 99\n"
FOES = "kind: encounter\nname: Shoal\nfoes:\n"
FIGHTER = f"{EEL}strengths: [Good Teeth]\n---\n"
TABLE = "kind: table\nname: Net\ndice: {}\nrows:\n"
ANY_ROLL = "- {roll: 1+, result: A boot.}\n"
SUM = "kind: rule\nname: Sum\nworksheet:\n  inputs: [{{name: a}}]\n  formulas:\n"
SUM += "  - {{name: b, formula: {}}}\n"


def each(line, count):
    return "".join(line.replace("#", str(number)) for number in range(count))


def errors(folder):
    return [(it["code"], it["line"]) for it in folder.faults() if it["severity"] == "error"]
