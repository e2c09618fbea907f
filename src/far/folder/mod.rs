//! Turns that pass through a folder which both players sync.

mod delivery;
mod exchange;
mod mailbox;
mod turn_file;

pub(crate) use delivery::{Deliveries, Delivery, DeliveryProblem};
pub(crate) use exchange::{Exchange, GameFiles};
pub(crate) use mailbox::{Mailbox, Mailboxes};
pub(crate) use turn_file::{has_turn_from, letter_in, letter_of};
