//! How much the bot makes of what others do, and of what it shows them. A worth of 1 is a sure cure.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// People part with numbers that they have ruled out. So a player's first discard of a formula multiplies its chance by
    /// this, unless their hand was so short that they had little choice.
    pub discarded: f32,
    pub discarded_again: f32,
    /// As `discarded`, for a number that is passed or traded to the bot unasked.
    pub handed: f32,
    /// People take from a workstation what they believe in. What they ask for is not read, since a bluff would cost nothing.
    pub taken: f32,
    /// The cost of showing a rival an X.
    pub teaching: f32,
    /// What is left of that cost where the rival has held that X before.
    pub teaching_again: f32,
    /// The cost of being the first to discard a formula, which tells everyone that it is ruled out.
    pub telling: f32,
    /// The worth of an X as something to trade with.
    pub barter: f32,
    /// What a card that its giver chooses freely is worth, as a share of one drawn from their hand at random.
    pub trust: f32,
    /// A number of one more suspect has this share of its worth, since it counts only if those in hand are ruled out.
    pub hedge: f32,
}

impl Style {
    pub const STRONG: Style = Style {
        discarded: 0.45,
        discarded_again: 0.75,
        handed: 0.6,
        taken: 1.5,
        teaching: 0.1,
        teaching_again: 0.5,
        telling: 0.003,
        barter: 0.03,
        trust: 0.1,
        hedge: 0.6,
    };

    /// Someone who remembers each X, trades with anyone, and hardly watches the others. It is the model of a person.
    pub const CASUAL: Style = Style {
        discarded: 0.9,
        discarded_again: 0.9,
        handed: 1.0,
        taken: 1.15,
        teaching: 0.0,
        teaching_again: 1.0,
        telling: 0.0,
        barter: 0.002,
        trust: 1.0,
        hedge: 0.4,
    };
}
