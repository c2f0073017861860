## Refusals

delivery-bad-choice = That is not one of the choices. Pick one from the list.
delivery-quiet-all-day = Quiet hours must end at another hour than they begin. For no mail at all, choose “No mail”.
delivery-address-taken = That address has an account of its own, and two cannot be merged. Sign in there and delete it first, or choose another address.
