/// Something that was changed in two places, with what both started from, if that is known.
#[derive(Clone, Copy, Debug)]
pub struct ThreeWay<T> {
    pub base: Option<T>,
    pub sides: [T; 2],
}

impl<T> ThreeWay<T> {
    /// The same part of each.
    pub fn part<Part>(&self, of: impl Fn(&T) -> Part) -> ThreeWay<Part> {
        ThreeWay { base: self.base.as_ref().map(&of), sides: self.sides.each_ref().map(&of) }
    }
}

impl<T: PartialEq> ThreeWay<T> {
    /// What the sides agree on, or the change that only one of them made.
    pub fn agreed(self) -> Option<T> {
        self.agreed_or(|_, _| false)
    }

    /// Failing that, the side that `continues` the other.
    pub fn agreed_or(self, continues: impl Fn(&T, &T) -> bool) -> Option<T> {
        let Self { base, sides: [one, other] } = self;
        if one == other || base.as_ref() == Some(&other) {
            Some(one)
        } else if base.as_ref() == Some(&one) {
            Some(other)
        } else if continues(&one, &other) {
            Some(one)
        } else {
            continues(&other, &one).then_some(other)
        }
    }

    /// Failing that, the side that says something where the other is blank.
    pub fn agreed_or_filled(self) -> Option<T>
    where
        T: Default,
    {
        self.agreed_or(|_, other| *other == T::default())
    }
}
