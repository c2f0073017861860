//! Real browsers, validators and the page budget.
