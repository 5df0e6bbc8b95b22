"""Start-up makes many objects that live for good, so searching them for garbage is wasted time."""

import gc


def pause_garbage_collection() -> None:
    """Call it before importing the full-screen app, which resumes it after its first frame."""
    gc.disable()


def resume_garbage_collection() -> None:
    if not gc.isenabled():
        gc.freeze()
        gc.enable()
