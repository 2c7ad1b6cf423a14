"""Drops files on an X11 window, as a file manager does."""
import ctypes
from ctypes import Structure, byref, c_char_p, c_int, c_long, c_ulong, c_void_p

from desktop import wait_until

SELECTION_NOTIFY, SELECTION_REQUEST, CLIENT_MESSAGE = 31, 30, 33
VERSION = 5


class Event(Structure):
    """After their common start, the three kinds of event used here are all whole words."""
    _fields_ = [("type", c_int), ("serial", c_ulong), ("sent", c_int), ("display", c_void_p),
                ("words", c_long * 20)]


def load_xlib():
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = c_void_p
    xlib.XInternAtom.restype = xlib.XDefaultRootWindow.restype = c_long
    xlib.XCreateSimpleWindow.restype = c_long
    return xlib


def drop(display_name, window, paths):
    xlib = load_xlib()
    display = c_void_p(xlib.XOpenDisplay(display_name.encode()))
    root = c_long(xlib.XDefaultRootWindow(display))
    source = xlib.XCreateSimpleWindow(display, root, 0, 0, 1, 1, 0, c_long(0), c_long(0))

    def atom(name):
        return xlib.XInternAtom(display, name.encode(), 0)

    def send(kind, *words):
        event = Event(type=kind, words=(c_long * 20)(*words))
        xlib.XSendEvent(display, c_long(words[0]), 0, c_long(0), byref(event))
        xlib.XFlush(display)

    def receive(kind):
        event = Event()
        wait_until(lambda: xlib.XCheckTypedEvent(display, kind, byref(event)), "the drop's target")
        return list(event.words)

    def tell(name, *words):
        send(CLIENT_MESSAGE, window, atom(name), 32, source, *words)

    xlib.XSetSelectionOwner(display, c_long(atom("XdndSelection")), c_long(source), c_long(0))
    tell("XdndEnter", VERSION << 24, atom("text/uri-list"))
    tell("XdndPosition", 0, 20 << 16 | 20, 0, atom("XdndActionCopy"))
    receive(CLIENT_MESSAGE)
    tell("XdndDrop")
    _, requestor, selection, target, place, time = receive(SELECTION_REQUEST)[:6]
    text = "".join(f"{path.as_uri()}\r\n" for path in paths).encode()
    xlib.XChangeProperty(display, c_long(requestor), c_long(place), c_long(target), 8, 0,
                         c_char_p(text), len(text))
    send(SELECTION_NOTIFY, requestor, selection, target, place, time)
    receive(CLIENT_MESSAGE)
    xlib.XCloseDisplay(display)
