## The account page

account-title = Your account
account-address = You are signed in as { $address }.
account-saved = Saved.
account-zone = Your time zone
account-save = Save
account-muted = Players whom you have muted: { $count }. You see neither their names nor their words.
account-unmute = Unmute them all
account-sign-out = Sign out
account-feed-title = Your feed
account-feed-help = An Atom feed of the tables that wait on you, for a feed reader. It opens your seats, so keep it to yourself.
account-feed-replace = Replace the feed’s link
account-data-title = Your data
account-download = Download your data
account-delete-title = Delete your account
account-delete-help = Your name, address, talk and notes are erased, and bots take over your games. Your moves, shouts and trade notes stay in each game’s record, under a seat number.
cannot-be-undone = I understand that this cannot be undone.
account-delete = Delete my account

vacation-title = Vacation
vacation-help = A vacation stops your clock at every table. You can take up to { $once } days at a time and { $year } in a calendar year. Days left this year: { $left }.
vacation-days = Days away
vacation-start = Start my vacation
vacation-until = Your clocks are stopped until { $time }. You can still move if you like.
vacation-return = I am back

## The record

record-title = Your record
record-none = You have not finished a game yet.
record-played = Played
record-survived = Survived
record-won = Won
record-you-won = You won. Score: { $score }.
record-you-survived = You survived. Score: { $score }.
record-you-lost = You did not survive. Score: { $score }.
account-delete-refusal = Your refusal of all invitations will still hold. Only a hash of your address is kept for that.
