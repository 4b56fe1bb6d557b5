//! Personal, possessive and reflexive pronouns. Forms that are more often articles are excluded.

/// Each entry is a language code followed by space-separated words.
pub(super) const PRONOUNS: [&str; 11] = [
    "en i me my mine myself we us our ours ourselves you your yours yourself yourselves thou thee thy \
     thine thyself ye he him his himself she her hers herself it its itself they them their theirs \
     themselves",
    "de ich mich mir du dich dir er ihn ihm sie es wir uns ihr euch ihnen sich mein meine meinem meinen \
     meiner meines dein deine deinem deinen deiner deines sein seine seinem seinen seiner seines ihre \
     ihrem ihren ihrer ihres unser unsere unserem unseren unserer unseres euer eure eurem euren eurer \
     eures",
    "es yo me mí conmigo tú te ti contigo vos él ella ello le les se sí consigo usted ustedes nosotros \
     nosotras nos vosotros vosotras os ellos ellas mi mis tu tus su sus mío mía míos mías tuyo tuya tuyos \
     tuyas suyo suya suyos suyas nuestro nuestra nuestros nuestras vuestro vuestra vuestros vuestras",
    "fr je j' me m' moi tu te t' toi il elle on se s' soi lui nous vous ils elles eux leur leurs mon ma \
     mes ton ta tes son sa ses notre nos votre vos mien mienne tien tienne sien sienne nôtre vôtre",
    "it io me mi m' tu te ti t' egli ella esso essa lui lei sé si s' noi ci voi vi essi esse loro mio mia \
     miei mie tuo tua tuoi tue suo sua suoi sue nostro nostra nostri nostre vostro vostra vostri vostre",
    "la ego me mihi mei mecum tu te tibi tui tecum nos nobis nostri nostrum vos vobis vestri vestrum se \
     sese sibi sui secum is ea id eius ei eum eam eo eae eorum earum eis iis eos eas meus mea meum meam \
     meo tuus tua tuum tuam tuo suus sua suum suam suo suae suis suos suas noster nostra vester vestra",
    "nl ik mij me mijn jij je jou jouw gij ge u uw hij hem zij ze haar wij we ons onze jullie hen hun \
     zich mezelf mijzelf jezelf zichzelf",
    "pl ja mnie mi mną ty ciebie cię tobie ci tobą on jego go niego jemu mu niemu nim ona jej niej ją nią \
     ono je my nas nam nami wy was wam wami oni one ich nich im nimi siebie sobie sobą mój moja moje twój \
     twoja twoje swój swoja swoje nasz nasza nasze wasz wasza wasze",
    "pt eu me mim comigo tu te ti contigo você vocês ele ela lhe lhes se si consigo nós connosco conosco \
     vós vos eles elas meu minha meus minhas teu tua teus tuas seu sua seus suas nosso nossa nossos \
     nossas vosso vossa dele dela deles delas",
    "ru я меня мне мной ты тебя тебе тобой он его него ему нему им ним нём нем она её ее неё нее ей ней \
     оно мы нас нам нами вы вас вам вами они их них ими ними себя себе собой мой моя моё мое мои твой \
     твоя твоё твое твои свой своя своё свое свои наш наша наше наши ваш ваша ваше ваши",
    "tr ben beni bana bende benden benim benimle sen seni sana sende senden senin seninle o onu ona onda \
     ondan onun onunla biz bizi bize bizde bizden bizim bizimle siz sizi size sizde sizden sizin sizinle \
     onlar onları onlara onlarda onlardan onların onlarla kendi kendim kendin kendisi kendimiz kendiniz \
     kendileri",
];
