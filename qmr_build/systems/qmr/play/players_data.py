"""What a player's phone needs to know of the campaign. `state/roles/own-sheet.js` has its type."""

import hashlib
import json

from qmr_build.load.fields.written import as_written
from qmr_build.model import Library
from qmr_build.systems.qmr.campaign.story import sessions
from qmr_build.systems.qmr.views.home import latest
from qmr_build.systems.qmr.views.party import player_characters


def players_data(library: Library) -> dict[str, object]:
    return {
        "hasPlayers": latest(library).has_players,
        "characters": [
            {"name": it.name, "path": f"{it.address}/"} for it in player_characters(library)
        ],
        "sessions": _sessions_digest(library),
    }


def _sessions_digest(library: Library) -> str:
    """Sums up what the public sessions change. Rewording a session's notes leaves it the same.

    A player's marks are dropped when it changes, so it must be the same in every version of qmr.
    """
    told = [
        (it.key, as_written(it, only=("changes",))) for it in sessions(library) if not it.secret
    ]
    return hashlib.sha256(json.dumps(told, sort_keys=True, default=str).encode()).hexdigest()[:16]
