//! The words that mail clients insert, by language. Entries are in lower case and separated by `|`.

pub(super) const SENDER_FIELDS: &str = "from|von|de|da|van|od|från|fra|frá|kimden|gönderen|lähettäjä|feladó|de la|\
    nadawca|expéditeur|mittente|dari|từ|от|от кого|від|від кого|από|מאת|من|از|发件人|寄件者|寄件人|差出人|送信元|보낸 사람|보낸사람";
pub(super) const SUBJECT_FIELDS: &str = "subject|betreff|objet|sujet|asunto|oggetto|onderwerp|assunto|temat|ämne|emne|\
    konu|aihe|tárgy|předmět|predmet|subiect|subjek|chủ đề|тема|θέμα|נושא|الموضوع|موضوع|主题|主旨|件名|제목";
/// Outlook's name for the date field, which letters and memoranda do not use.
pub(super) const SENT_FIELDS: &str = "sent|gesendet|envoyé|enviado|enviado el|enviada|enviada em|enviadas|inviato|\
    verzonden|wysłane|wysłano|skickat|sendt|gönderildi|gönderilen|gönderme tarihi|lähetetty|elküldve|odesláno|trimis|\
    отправлено|надіслано|στάλθηκε|נשלח|تم الإرسال|发送时间|寄件日期|送信日時|보낸 날짜";
pub(super) const TECHNICAL_FIELDS: &str =
    "message-id|mime-version|content-type|received|return-path|reply-to|in-reply-to|delivered-to";
pub(super) const OTHER_FIELDS: &str = "to|cc|bcc|date|sender|importance|attachments|organization|an|datum|kopie|\
    antwort an|à|pour|copie à|répondre à|para|fecha|a|data|aan|do|dw|till|til|dato|kime|alıcı|tarih|bilgi|vastaanottaja|\
    päiväys|címzett|dátum|komu|către|kepada|tanggal|кому|копия|дата|προς|ημερομηνία|אל|תאריך|إلى|التاريخ|收件人|收件者|抄送|日期|\
    宛先|日付|日時|받는 사람|받는사람|날짜";

/// Substrings of an attribution line: "wrote" in each language.
pub(super) const ATTRIBUTION_VERBS: &str = "wrote|writes|schrieb|geschrieben|écrit|escribió|escriure|scritto|schreef|\
    geschreven|escreveu|skrev|yazdı|yazmış|napisał|pisze|napsal|napísal|kirjoitti|írta|a scris|menulis|đã viết|писал|\
    писав|пишет|пише|έγραψε|כתב|كتب|نوشت|写道|寫道|書きました|のメール|작성";
/// First words of an attribution line that starts with its date.
pub(super) const ATTRIBUTION_PREFIXES: &[&str] =
    &["on ", "am ", "le ", "el ", "il ", "op ", "em ", "den ", "w dniu ", "dne ", "pada "];

/// Labels above a quoted or forwarded message, which clients print between dashes.
pub(super) const SEPARATOR_LABELS: &str = "original message|forwarded message|forwarded by|reply message|\
    ursprüngliche nachricht|original-nachricht|originalnachricht|weitergeleitete nachricht|message d'origine|\
    message d’origine|message original|message transféré|message transmis|mail original|mail transféré|mensaje original|\
    mensaje reenviado|messaggio originale|messaggio inoltrato|oorspronkelijk bericht|doorgestuurd bericht|\
    mensagem original|mensagem encaminhada|mensagem reencaminhada|orijinal mesaj|orijinal ileti|özgün ileti|\
    yönlendirilmiş ileti|yönlendirilen ileti|iletilen ileti|iletilmiş ileti|oryginalna wiadomość|wiadomość oryginalna|\
    treść przekazanej wiadomości|ursprungligt meddelande|vidarebefordrat meddelande|oprindelig meddelelse|\
    opprinnelig melding|videresendt|alkuperäinen viesti|původní zpráva|přeposlaná zpráva|eredeti üzenet|\
    исходное сообщение|пересылаемое сообщение|перенаправленное сообщение|原始邮件|转发的邮件|元のメッセージ|원본 메시지";
/// Apple Mail's line above a forwarded message, without its colon.
pub(super) const FORWARD_INTRODUCTIONS: &str = "begin forwarded message|anfang der weitergeleiteten nachricht|\
    début du message réexpédié|début du message transféré|inicio del mensaje reenviado|inizio messaggio inoltrato|\
    begin doorgestuurd bericht|início da mensagem encaminhada|início da mensagem reencaminhada|ileti başlangıcı|\
    vidarebefordrat brev|start på videresendt besked|początek przekazywanej wiadomości|\
    начало переадресованного сообщения";

/// A default signature has one of these names, and starts or ends with one of the phrases below.
pub(super) const CLIENT_NAMES: &str = "iphone|ipad|android|samsung|galaxy|blackberry|huawei|xperia|outlook|proton|\
    yahoo|gmail|gmx|web.de|k-9|aol|windows|smartphone|mobile device";
pub(super) const CLIENT_SIGNATURE_PREFIXES: &str = "sent from|sent with|sent via|sent using|get outlook|von meinem|\
    gesendet von|gesendet mit|diese nachricht wurde von|envoyé de|envoyé avec|envoyé à partir|obtenir outlook|\
    télécharger outlook|téléchargez outlook|enviado de|enviado do|enviado co|obtener outlook|obter o outlook|inviato da|\
    inviato con|ottieni outlook|verstuurd van|verzonden van|verzonden met|wysłane z|skickat från|sendt fra|lähetetty|\
    odesláno z|отправлено с|отправлено из|надіслано з|发自我的|從我的";
pub(super) const CLIENT_SIGNATURE_SUFFIXES: &str = "gönderildi|gesendet|herunterladen|から送信|에서 보냄";

/// First words of a paragraph that an organisation's server appends.
pub(super) const DISCLAIMER_PREFIXES: &[&str] = &[
    "confidentiality notice",
    "this email and any ",
    "this e-mail and any ",
    "this message and any ",
    "this email is ",
    "this e-mail is ",
    "the information contained in this ",
    "the information in this e",
    "diese e-mail enthält ",
    "diese e-mail kann ",
    "diese nachricht enthält ",
    "ce message et ",
    "ce courriel et ",
    "este mensaje y ",
    "este correo electrónico y ",
    "esta mensagem e ",
    "le informazioni contenute ",
    "bu e-posta ",
];
/// Such a paragraph has two of these substrings, unless it starts with "confidential".
pub(super) const DISCLAIMER_TERMS: &str = "confiden|recipient|addressee|intended|privileged|attachments|vertraulich|\
    adressat|empfänger|geschützt|destinat|pièces jointes|adjunto|anexo|riservat|gizli|alıcı";
/// First words of a warning that a server inserts above mail from another organisation.
pub(super) const BANNER_PREFIXES: &[&str] = &[
    "caution: this email originated",
    "caution: this e-mail originated",
    "caution: external",
    "[external email]",
    "this message originated outside",
    "you don't often get email from ",
    "[you don't often get email from ",
    "sie erhalten nicht oft eine e-mail von ",
    "sie erhalten nicht häufig e-mails von ",
];

/// Returns the entries of a list. The lists have no empty entry.
pub(super) fn split_entries(list: &str) -> impl Iterator<Item = &str> {
    list.split('|')
}

/// Lower-cases `text` for comparison with the lists; `İ` becomes `i`.
pub(super) fn fold_case(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.chars().filter_map(|character| character.to_lowercase().next()).collect()
}
