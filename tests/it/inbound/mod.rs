//! Reading arriving mail.
