season-is-opening = The tables are still being opened. That takes a minute at most.
season-is-closing = The tables are being closed. That takes a minute at most.
