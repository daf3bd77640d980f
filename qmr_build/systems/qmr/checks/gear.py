"""Props, and how they are used up."""

from collections.abc import Iterator

from qmr_build.diagnostics import Finding
from qmr_build.diagnostics.wording import listed
from qmr_build.model import Entry, Library, check
from qmr_build.model.spelling import keyed, near_miss
from qmr_build.systems.qmr.holdings.held import listed_props, type_in_brackets
from qmr_build.systems.qmr.notation.written import PropType

_TYPES = keyed(prop_type.title() for prop_type in PropType)


@check("invalid-prop", Entry, rule="Props, page 28")
def invalid_prop(entry: Entry, library: Library) -> Iterator[Finding]:
    """A Prop's type is missing, misspelt or given two ways.

    Write Bonus, One-Shot, Plot Point or Slow Burn in brackets after its name, or as its `type`.
    A Prop that has an entry of its own takes the type from there. Having none at all is only a
    warning. Props cost no ranks and soak no damage; gear that does belongs under `strengths`.

    ```diff
     kind: creature
     name: Toll Troll
     props:
    -  - Average Bag of Tolls (Slow Brun)
    +  - Average Bag of Tolls (Slow Burn)
    ```
    """
    for item in listed_props(library, entry):
        line, bracketed = item.written, type_in_brackets(item.written)
        meant = None if bracketed else near_miss(line.detail or "", _TYPES)
        if line.type and bracketed and line.type is not bracketed:
            message = f"{line.name} cannot be both {bracketed} and {line.type}"
            yield item.error(message, "remove `type`")
        elif meant:
            yield item.error(f"{line.detail} is no type of Prop", f"did you mean `{meant}`?")
        elif not item.type and not library.is_unread(line.name, entry.pack.id):
            yield item.warning(
                f"{line.name} does not say how it is used up",
                f"write `{line.rank} {line.name} (Bonus)`; the types are {listed(_TYPES.values())}",
            )
