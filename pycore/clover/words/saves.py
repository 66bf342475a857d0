"""What is said of stored data and of backups."""

from clover.messages import Sentence


class Damage:
    """The fault of a document."""

    NOT_JSON = Sentence("it is cut short or is not JSON")
    NO_VERSION = Sentence("it has no version number")
    NEWER = Sentence("it was made by a newer release of Clover")
    NEWER_GAME = Sentence("it is of {text}, a game from a newer release of Clover")
    MISSING = Sentence("'{field}' is missing")
    IN_FIELD = Sentence("'{field}': {cause}")
    BAD_VALUE = Sentence("'{field}' cannot be {text}")
    NO_STEP = Sentence("there is no step {text}")
    NO_PATH = Sentence("step {step} does not lead to step {tip}")


class Storing:
    NOT_SAVING = Sentence(
        "Clover is not saving: this browser's storage is full or switched off. "
        "Export keeps your games safe."
    )
    NO_ROOM = Sentence("this browser's storage is full or switched off")
    NEWER = Sentence(
        "Some saved data comes from a newer release of Clover. It is left untouched, and what "
        "would replace it is not saved. Reload when online to update."
    )
    SET_ASIDE = Sentence(
        "Some saved data was damaged and set aside ({key}: {cause}). The rest is kept."
    )
    SALVAGED = Sentence(
        "Some saved data was damaged and set aside ({key}: {cause}). What could be read is kept."
    )
    OTHER_TAB = Sentence("this game has moved on in another tab, and the table has followed it")
    FOLLOWED = Sentence("This game has moved on in another tab, and the table has followed it.")
    FINISHED_ELSEWHERE = Sentence("that game has been finished in another tab")


class Backups:
    EXPORTING = Sentence("Exporting…")
    EXPORTED = Sentence("Exported as {name}.")
    PARTIAL = Sentence(
        "This browser's storage did not answer, so the backup may lack older games. "
        "Reload, and export again."
    )
    READING = Sentence("Reading the backup…")
    ASK = Sentence("Import this backup?")
    ADDS = Sentence(
        "It adds or updates {count} finished game and {playing} in progress.",
        "It adds or updates {count} finished games and {playing} in progress.",
    )
    ONLY_SETTINGS = Sentence("Its games and records are already here, but its settings differ.")
    OTHER_SETTINGS = Sentence("Its settings differ from yours.")
    MERGE_SETTINGS = Sentence("Merge, and take its settings")
    TAKE_SETTINGS = Sentence("Take its settings")
    LOSES_NOTHING = Sentence("No move of yours is lost.")
    MERGE = Sentence("Merge")
    IMPORTED = Sentence("Imported.")
    NOTHING_NEW = Sentence("Everything in that backup is already here.")
    REFUSED = Sentence("That file was not imported: {cause}. Nothing has changed.")
    UNREADABLE = Sentence("That file could not be read. Nothing has changed.")
    NO_ROOM = Sentence("it needs {size} MB, and this browser has room for {room} MB")
    EMPTY = Sentence("it is empty")
    FOREIGN = Sentence("it is not a Clover backup")
    NO_LIST = Sentence("its list of '{field}' is missing")
    IN_ENTRY = Sentence("entry {number} of '{field}': {cause}")
