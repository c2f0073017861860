//! How much the bot makes of what others do, and of what it shows them. A worth of 1 is a sure cure.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// People part with numbers that they have ruled out. So a player's first discard of a formula's highest number
    /// multiplies its chance by this, unless their hand was so short that they had little choice.
    pub discarded_high: f32,
    /// The same for a 1, which says less: it may be a spare, thrown away to mislead.
    pub discarded_low: f32,
    pub discarded_again: f32,
    /// As `discarded_high`, for a number that is passed or traded to the bot unasked.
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
    /// A second number of a formula has this share of its worth, since it is only insurance against losing the first.
    pub spare: f32,
    /// Any action but a discard makes the game a day longer, and must be worth this much.
    pub delay: f32,
}

impl Style {
    pub fn strong(players: u8) -> Style {
        if players == 2 { Style::DUEL } else { Style::STRONG }
    }

    const STRONG: Style = Style {
        discarded_high: 0.3,
        discarded_low: 0.8,
        discarded_again: 0.75,
        handed: 0.6,
        taken: 1.5,
        teaching: 0.1,
        teaching_again: 0.5,
        telling: 0.003,
        barter: 0.03,
        trust: 0.1,
        hedge: 0.8,
        spare: 0.06,
        delay: 0.08,
    };

    /// With one rival, a trade teaches them as much as it teaches the bot. The dummy's cards are the better source.
    const DUEL: Style = Style { teaching: 0.4, barter: 0.002, delay: 0.055, ..Style::STRONG };

    /// Someone who remembers each X, trades with anyone, and hardly watches the others. It is the model of a person.
    pub const CASUAL: Style = Style {
        discarded_high: 0.9,
        discarded_low: 0.9,
        discarded_again: 0.9,
        handed: 1.0,
        taken: 1.15,
        teaching: 0.0,
        teaching_again: 1.0,
        telling: 0.0,
        barter: 0.002,
        trust: 1.0,
        hedge: 0.4,
        spare: 0.15,
        delay: 0.05,
    };
}
