## Refusals about people

bad-address = “{ $address }” is not a mail address. Write it like ada@example.org or Ada <ada@example.org>.
address-lacks-dot = “{ $address }” has no dot after the @. Add the rest of the address, such as .com or .org.
one-address-needed = Give exactly one mail address, like ada@example.org.
list-too-long = That list is too long: the limit is { $limit } characters.
name-is-empty = Give a name for the others to know you by.
name-too-long = That name is too long: the limit is { $limit } characters.
address-blocked = This address cannot be used here. Ask whoever runs this site.
no-such-account = No account has the address { $address }.
unknown-zone = That is not a time zone. Choose one from the list.
vacation-too-long =
    { $most ->
        [0] You have no days of vacation left this year.
        [one] You can take one more day of vacation.
       *[other] A vacation can be from 1 to { $most } days.
    }

## Refusals about tables

unknown-game = There is no game called “{ $game }”. The games are: { $known }.
wrong-player-count = This game, with these options, takes { $most ->
        [2] two
       *[other] { $least } to { $most }
    } players, not { $count }.
may-not-host = Only some members can make tables on this site. Ask one of them for an invitation.
already-seated = That address has, or has had, a seat at this table, and nobody can hold two.
seat-has-address = This seat already has another address.
nobody-to-invite = Give at least one address to invite.
invited-enough = One address gets three invitations to a table at most. Send them the join link yourself.
too-many-invitations = One table can invite { $limit } people at most. Share the join link instead.
done-too-often = That has been done and undone too many times at this table.
seat-is-a-bots = Seat { $seat } belongs to a bot, and has no link.
no-note-at = Event { $event } has no shout or note.
seat-not-at-table = This table has no seat { $seat }. Its seats are 1 to { $count }.
rematch-needs-address = This seat has no address, so it cannot invite the others. Sign in and make a new table.

## Refusals about talk and notes

remark-is-empty = Write something to say first.
remark-too-long = That is too long to say at once: the limit is { $limit } characters.
nobody-to-whisper-to = There is no other person at seat { $seat } to whisper to.
notes-too-long = Those notes are too long: the limit is { $limit } characters.

## Handing a seat over

substitute-asked = You have offered your seat to { $address }. It is yours until they accept.
substitute-withdraw = Take the offer back
