"""What every page carries in every language, to have before anything has been fetched."""

from clover.messages import Sentence


class Own:
    """The language itself: its name in its own words, and the letters on its own cards."""

    NAME = Sentence("English")
    ACE = Sentence("A")
    JACK = Sentence("J")
    QUEEN = Sentence("Q")
    KING = Sentence("K")


class Start:
    """Before Python runs, or when it cannot. The first has one of the next six as its cause."""

    FAILED = Sentence("Clover could not start: {cause}.")
    OLD_BROWSER = Sentence(
        "this browser is too old. It needs iOS 16.4, Chrome 108 or Firefox 121, or later"
    )
    NO_WEBASSEMBLY = Sentence("it needs WebAssembly, which this browser lacks or has switched off")
    NO_RUNTIME = Sentence("the runtime did not load")
    STALLED = Sentence("loading has stalled")
    NO_FILE = Sentence("{name} is missing or did not arrive whole")
    NO_SCRIPT = Sentence("a script is missing or did not arrive whole")
    STOPPED = Sentence("Python has stopped. Retry resumes your saved game.")
    RETRY = Sentence("Retry")
    NO_JAVASCRIPT = Sentence("Clover needs JavaScript, which is switched off in this browser.")
