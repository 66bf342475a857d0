"""Everything that a control can ask for. The build refuses a page that names any other."""

from collections.abc import Callable
from enum import StrEnum


class Action(StrEnum):
    # An activity offers these, when it can act on them.
    PLAY = "play"
    TAP = "tap"
    RUN = "run"
    UNDO = "undo"
    REDO = "redo"
    RESTART = "restart"
    REDEAL = "redeal"
    DRAW = "draw"
    DRAW_CARD = "draw-card"
    DRAW_FROM = "draw-from"
    OPEN_FAN = "open-fan"
    HINT = "hint"
    CHECK = "check"
    NUDGE = "nudge"
    REWIND = "rewind"
    WHY = "why"
    BETTER = "better"
    TRAP = "trap"
    SHOW = "show"
    RESIGN = "resign"
    REVIEW = "review"
    NEW = "new"
    NEXT = "next"
    LEVEL = "level"
    LEAVE = "leave"
    PAUSE = "pause"
    STEP = "step"
    GO_TO = "go-to"
    SUMMARY = "summary"
    RETRY = "retry"
    ANSWER = "answer"
    DECLINE = "decline"
    SHARE_WIN = "share-win"
    SHARE_PUZZLE = "share-puzzle"
    COPY_DEAL = "copy-deal"
    COPY_POSITION = "copy-position"
    COPY_TEXT = "copy-text"

    # Doors put something else on the table, and are always open.
    SWITCH = "switch"
    DAILY = "daily"
    RESUME = "resume"
    OPEN = "open"
    REPLAY = "replay"
    REVIEW_OLD = "review-old"
    PUZZLE = "puzzle"
    PRACTISE = "practise"
    LESSON = "lesson"
    COURSE = "course"

    # The page's own leave the table as it is.
    MENU = "menu"
    HELP = "help"
    LEARN = "learn"
    UNFINISHED = "unfinished"
    KEYS = "keys"
    RECORDS = "records"
    CALENDAR = "calendar"
    SETTINGS = "settings"
    SETTING = "setting"
    EXPORT = "export"
    IMPORT = "import"
    BACKUP = "backup"
    SHARE = "share"
    PASTE = "paste"
    AMEND = "amend"
    OPEN_DRAFT = "open-draft"
    MORE = "more"
    DISMISS = "dismiss"
    RELOAD = "reload"
    INSTALL = "install"
    FOLD_MENU = "fold-menu"


_ALL = tuple(Action)
OF_ACTIVITIES = _ALL[: _ALL.index(Action.SWITCH)]
DOORS = _ALL[len(OF_ACTIVITIES) : _ALL.index(Action.MENU)]
OF_THE_PAGE = _ALL[_ALL.index(Action.MENU) :]

Handler = Callable[[str], object]
"""It is given the control's value. If it is a coroutine function, it runs as a task."""
Offers = dict[Action, Handler]
