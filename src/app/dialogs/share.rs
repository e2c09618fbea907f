//! Share: choosing the form in which games are sent, with a look at it.

use egui::{
    Align, ComboBox, Frame, Image, Label, Layout, Rect, RichText, TextureFilter, TextureHandle,
    TextureOptions, Ui, UiBuilder, Vec2, vec2,
};

use super::{Dialog, cancel_button, default_button};
use crate::app::action::{Action, Clipping, Cx, Output, Request};
use crate::app::i18n::{sentence, tr};
use crate::app::theme::{Palette, bold, is_cramped, radius, regular, space, text_size};
use crate::app::widgets::{self, Icon, PictureChoice};
use crate::export::{Contents, Form, MOST_GAMES_OF_A_PAGE, Parcel, Preview};
use crate::job::{Job, Waker};
use crate::text::msg;

const WIDTH: f32 = 800.0;
const CHOICES_WIDTH: f32 = 230.0;
/// In the smallest window.
const PREVIEW_HEIGHT: f32 = 330.0;
/// A phone's width to its height, were it a little stouter.
const PHONE_SHAPE: f32 = 0.72;

pub(crate) struct Share {
    parcel: Parcel,
    waker: Waker,
    making: Option<Job<Shown>>,
    shown: Option<Shown>,
}

/// A preview, with its picture drawn.
struct Shown(Preview, Option<TextureHandle>);

impl Share {
    pub(crate) fn new(parcel: Parcel, waker: &Waker) -> Self {
        Self { parcel, waker: waker.clone(), making: None, shown: None }
    }

    fn choices(&mut self, ui: &mut Ui) {
        let Parcel { contents, form, view } = &mut self.parcel;
        let is_one_game = matches!(contents, Contents::Game(_));
        let mut cards = vec![
            (Form::Picture, tr!("share-picture")),
            (Form::Page, tr!("share-page")),
            (Form::Text, tr!("share-text")),
            (Form::GameFile, tr!("share-file")),
        ];
        cards.retain(|(form, _)| is_one_game || matches!(form, Form::Page | Form::Text));
        PictureChoice::new(2, 36.0).set(ui, form, cards, paint_icon);
        if is_one_game {
            ui.add_space(space::MEDIUM);
            widgets::note(ui, tr!("share-to-print"));
            let forms =
                [(Form::Drawing, tr!("share-drawing")), (Form::EmptyBoard, tr!("share-board"))];
            widgets::choices(ui, form, forms);
        }
        if matches!(form, Form::Picture | Form::Page | Form::Drawing) {
            ui.add_space(space::MEDIUM);
            let name = widgets::note(ui, tr!("reader-language"));
            let list = ComboBox::from_id_salt("language");
            widgets::language_list(ui, list, &mut view.language).labelled_by(name.id);
        }
    }

    /// Why it cannot be saved, if it cannot.
    fn refusal(&self) -> Option<String> {
        let Contents::Files(files) = &self.parcel.contents else { return None };
        let (most, count) = (MOST_GAMES_OF_A_PAGE, files.len());
        (self.parcel.form == Form::Page && count > most)
            .then(|| sentence(&msg!("export-too-many", most = most, count = count)))
    }

    fn note(&self) -> String {
        match self.parcel.form {
            Form::Picture => tr!("share-picture-note"),
            Form::Page => tr!("share-page-note"),
            Form::Text => tr!("share-text-note"),
            Form::GameFile => tr!("share-file-note"),
            Form::Drawing => tr!("share-drawing-note"),
            Form::EmptyBoard => tr!("share-board-note"),
        }
    }

    fn follow_preview(&mut self, ui: &Ui) {
        let making = self.making.get_or_insert_with(|| {
            let (parcel, ctx) = (self.parcel.clone(), ui.ctx().clone());
            Job::run(&self.waker, move |_| {
                let preview = parcel.preview();
                let image = preview.picture.as_ref().and_then(|it| widgets::chat_image(it).ok());
                let smooth = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
                Shown(preview, image.map(|image| ctx.load_texture("preview", image, smooth)))
            })
        });
        if let Ok(Some(shown)) = making.poll() {
            self.shown = Some(shown);
        }
    }

    fn preview(&self, ui: &mut Ui) {
        let palette = Palette::of(ui.ctx());
        let height = PREVIEW_HEIGHT * widgets::roominess(ui).min(1.4);
        let (_, mut area) = ui.allocate_space(vec2(ui.available_width(), height));
        ui.painter().rect_filled(area, radius::CARD, palette.background);
        let Some(Shown(preview, picture)) = &self.shown else {
            return widgets::fitted_text(
                ui,
                area,
                "…",
                bold(text_size::HEADING),
                palette.weak,
                Align::Center,
            );
        };
        area = area.shrink(space::MEDIUM);
        let mut frame = if preview.lines.is_empty() { Frame::new() } else { widgets::card(ui) };
        if self.parcel.form == Form::Page {
            area = Rect::from_center_size(area.center(), vec2(PHONE_SHAPE, 1.0) * area.height());
            frame = frame.stroke((4.0, palette.text)).corner_radius(radius::DIALOG);
        }
        let is_list = picture.is_none();
        let layout = Layout::top_down(if is_list { Align::Min } else { Align::Center });
        let inside = area - frame.total_margin();
        ui.painter().add(frame.paint(inside));
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(inside).layout(layout));
        ui.shrink_clip_rect(inside);
        if !preview.title.is_empty() {
            ui.add(
                Label::new(RichText::new(&preview.title).font(bold(text_size::BODY))).truncate(),
            );
        }
        if let Some(picture) = picture {
            let words = if preview.lines.is_empty() { 0.0 } else { 4.0 * text_size::BODY };
            let room = ui.available_size() - vec2(0.0, words);
            ui.add(Image::new(picture).max_size(room).alt_text(tr!("share-preview")));
        }
        ui.label(RichText::new(preview.lines.join("\n")).font(regular(text_size::SMALL)));
    }
}

impl Dialog for Share {
    fn title(&self) -> String {
        tr!("share")
    }

    fn width(&self) -> f32 {
        WIDTH
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        let is_cramped = is_cramped(ui.ctx());
        let layout = if is_cramped { Layout::top_down } else { Layout::left_to_right };
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), layout(Align::Min), |ui| {
            let before = (self.parcel.form, self.parcel.view);
            ui.vertical(|ui| {
                ui.set_width(if is_cramped { ui.available_width() } else { CHOICES_WIDTH });
                self.choices(ui);
            });
            if before != (self.parcel.form, self.parcel.view) {
                (self.making, self.shown) = (None, None);
            }
            self.follow_preview(ui);
            ui.vertical(|ui| {
                self.preview(ui);
                match self.refusal() {
                    Some(refusal) => ui.colored_label(Palette::of(ui.ctx()).bad, refusal),
                    None => widgets::note(ui, self.note()),
                }
            });
        });
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Parcel { contents, form, .. } = &self.parcel;
        let copy = match (contents, form) {
            (Contents::Game(_), Form::Picture) => {
                Some(Action::CopyPicture(self.parcel.clone().into()))
            }
            (Contents::Game(_), Form::Text) => Some(Action::Copy(Clipping::Game)),
            _ => None,
        };
        let save = match form {
            Form::GameFile => Request::SaveAs.into(),
            _ => Action::Export(Output::Parcel(self.parcel.clone().into())),
        };
        let mut offers = Vec::from_iter(copy.map(|copy| (tr!("play-copy"), copy)));
        offers.extend(self.refusal().is_none().then(|| (tr!("share-save"), save)));
        for (index, (name, action)) in offers.into_iter().enumerate() {
            let is_pressed =
                if index == 0 { default_button(ui, name) } else { ui.button(name).clicked() };
            if is_pressed {
                cx.act(action);
                ui.close();
            }
        }
        cancel_button(ui);
    }
}

fn paint_icon(ui: &Ui, rect: Rect, form: &Form) {
    let icon = match form {
        Form::Picture | Form::Drawing | Form::EmptyBoard => Icon::Picture,
        Form::Page => Icon::Phone,
        Form::Text => Icon::Comment,
        Form::GameFile => Icon::Folder,
    };
    let square = Rect::from_center_size(rect.center(), Vec2::splat(0.85 * rect.height()));
    icon.paint(ui.painter(), square, Palette::of(ui.ctx()).accent);
}
