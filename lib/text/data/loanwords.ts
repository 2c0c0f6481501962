import type { LanguageCode } from './languages.ts';

/**
 * How a language spells the learned words that English has from Greek and Latin. A rule is `before/letters/after:x,y`,
 * or just `letters:x,y`: between those contexts (regular expressions), the English letters become `x` or, less often,
 * `y`. `∅` stands for nothing. At each place the first rule that fits applies, and a letter that has none is kept.
 */
export interface LoanwordData {
  rules: string;
  /** Pairs of a vowel and its stressed form, which any of a word's last three vowels may take. */
  stress?: string;
}

/** The shape of a learned English word: a suffix of science or of drugs' names, or a Greek spelling in a long word. */
export const LEARNED =
  /(i[nd]e|[ae]ne|[^t]one|ole?|[^e]ate|ite|[ao]se|[^aeo]in|[iu]um|yl|[st]is|oma|ia|is[mt]|ics?|oid|(log|graph|scop|metr|tom|path)y|meter|scope|[^aeiou]a[cbm]|fen|gen|pril|vir|tan|mer)$|^(?=.{9}).*(ph|[^aeiou]y[^aeiou])|.{6}tion$/;

/** English letters that are seldom behind another language's. */
export const RARE_LETTERS = /^(ae|oe|rr?h|([^l])\2|[kzjw])$/;

const SINGLE = 'll:l mm:m nn:n pp:p tt:t ff:f ss:s rr:r';
const PHONETIC = 'ph:f th:t rrh:r rh:r ae:e oe:e';
const SILENT_E = '[^aeiou]/e/$:∅';

const NORDIC = `/y/$:i /ic/$:isk /ical/$:isk /ics/$:ik,ikk ${PHONETIC} ch:k,ch qu:kv /c/[eiy]:c,s c:k,c ${SILENT_E},e`;
const IBERIAN = `/ine/$:ina,ino /ene/$:eno /en/$:eno,en /ane/$:ano /one/$:ona /ol/$:ol /ole/$:ol /ide/$:ida,ido,uro /ate/$:ato /ite/$:ita,ito
  /ose/$:osa,ose /ase/$:asa,ase /ium/$:io /um/$:o /us/$:o,us /in/$:ina /ism/$:ismo /ist/$:ista /ic/$:ico /ical/$:ico
  /ics/$:ica /ous/$:oso,o /ive/$:ivo /ent/$:ente,ento /ant/$:ante /meter/$:metro /y/$:ia,io [^aeiou]/e/$:o,e,a`;
const WEST_SLAVIC = `${PHONETIC} ${SINGLE} /c/[eiy]:c ch:ch c:k [aeiouylnr]/s/[aeiouym]:z,s ${SILENT_E},a`;
const SOUTH_SLAVIC = `/tion/$:cija /sis/$:za /y/$:ija /ia/$:ija /ium/$:ij,ijum /ism/$:izam,izem /meter/$:metar,meter /ics/$:ika
  ch:h,k x:ks qu:kv y:i ${WEST_SLAVIC}`;
const CYRILLIC = `ph:ф th:т rrh:р rh:р ch:х,к sh:ш qu:кв ae:е oe:е ll:л,лл ss:с,сс tt:т ff:ф mm:м,мм nn:н,нн pp:п rr:р,рр
  /c/[eiy]:ц [aeiouy]/s/[aeiouym]:з,с /ose/$:оза /ase/$:аза /ule/$:ула ${SILENT_E} a:а b:б c:к d:д e:е f:ф g:г h:г,х j:й k:к l:л m:м n:н o:о p:п r:р s:с
  t:т u:у v:в w:в x:кс z:з i:и y:и`;
const CZECH = `/ism/$:ismus,izmus /ics/$:ika /ic/$:ický /sis/$:za qu:kv th:t,th /in/$:in,ín /ine/$:in,ín ${WEST_SLAVIC}`;

export const LOANWORD_DATA: Partial<Record<LanguageCode, LoanwordData>> = {
  af: {
    rules: `/ine/$:ien,ine /ene/$:een /ate/$:aat /ide/$:ied /tion/$:sie /y/$:ie y:i x:ks /c/[eiy]:s c:k ${PHONETIC}`,
  },
  be: { rules: `/y/$:ія /ia/$:ія /ium/$:ій [dtrc]/i/:ы i:і y:і,ы o:а,о [dtrc]/e/.:э,а ${CYRILLIC}` },
  bg: {
    rules: `/tion/$:ция /sis/$:за /y/$:ия /ia/$:ия /ium/$:ий /ism/$:изъм /meter/$:метър /ics/$:ика h:х ${CYRILLIC}`,
  },
  ca: {
    rules: `/tion/$:ció /ity/$:itat /ine/$:ina eine:eïna /in/$:ina /ene/$:è /ane/$:à /one/$:ona /ium/$:i /ism/$:isme /ist/$:ista
      /sis/$:si /ide/$:ida,ur,id /meter/$:metre ^/s/[cpt]:es /ch/[eiy]:qu ch:c y:i ll:l·l,l ${PHONETIC} ${SILENT_E},a`,
    stress: 'aà eè eé ií oò oó uú',
  },
  cs: { rules: `/tion/$:ce /y/$:ie /ia/$:ie /meter/$:metr ${CZECH}`, stress: 'aá oó eé yý' },
  da: { rules: `/ity/$:itet /ism/$:isme /sis/$:se x:x,ks ${NORDIC}` },
  de: {
    rules: `/ity/$:ität /ism/$:ismus /ics/$:ik /ical/$:isch /ic/$:isch,ikum,ik /sis/$:se,sis /y/$:ie /ia/$:ie,ia /ous/$:ös
      /ose/$:ose /ase/$:ase /ary/$:är /ence/$:enz /ance/$:anz /ent/$:ent /ant/$:ant h/em/:äm,em ae:ä oe:ö ph:ph,f
      ch:ch ck:ck /c/[eiy]:z,c c:k,c ${SILENT_E},e`,
  },
  el: {
    rules: `/ine/$:ινη /in/$:ινη /ene/$:ενιο /ane/$:ανιο /one/$:ονη /ol/$:ολη /ole/$:ολη /ide/$:ιδιο,ιδη /ium/$:ιο /ose/$:οζη
      /ase/$:αση /itis/$:ιτιδα /osis/$:ωση /sis/$:ση /oma/$:ωμα /ism/$:ισμος /ic/$:ικος /y/$:ια /meter/$:μετρο /ite/$:ιτης
      ph:φ th:θ ch:χ ps:ψ rh:ρ ll:λλ,λ eu:ευ au:αυ ae:αι oe:οι ${SILENT_E},ο h:∅ a:α b:β c:κ d:δ e:ε,η,αι f:φ g:γ i:ι,ει,ϊ
      k:κ l:λ m:μ n:ν o:ο,ω p:π r:ρ /s/$:ς s:σ t:τ u:ου v:β x:ξ y:υ z:ζ`,
    stress: 'αά εέ ηή ιί οό υύ ωώ ϊΐ',
  },
  es: {
    rules: `/tion/$:ción /ity/$:idad /ence/$:encia /ance/$:ancia /ac/$:aco,ac /ine/$:ina ${IBERIAN} ^/s/[cpt]:es /ch/[eiy]:qu ch:c,ch
      /qu/[ao]:cu y:i /mph/:nf /mm/:m,nm /z/[eiy]:c,z rrh:rr rr:rr /cc/[aou]:c /ti/[ao]:ci,ti ${PHONETIC} ${SINGLE}`,
    stress: 'aá eé ií oó uú',
  },
  et: {
    rules: `/tion/$:tsioon /ine/$:iin /in/$:iin /ene/$:een /ide/$:iid /ate/$:aat /ol/$:ool /one/$:oon /ose/$:oos /logy/$:loogia
      /y/$:ia ch:k,h /c/[eiy]:ts c:k x:ks y:ü ${PHONETIC} ${SILENT_E}`,
  },
  fi: {
    rules: `/tion/$:tio /ation/$:aatio /ine/$:iini /in/$:iini /ene/$:eeni /ane/$:aani /ate/$:aatti /ite/$:iitti /ose/$:oosi
      /osis/$:oosi /ase/$:aasi /um/$:um /y/$:ia /ic/$:inen /ics/$:iikka /meter/$:metri ch:k /c/[eiy]:s c:k x:ks z:ts qu:kv
      ${PHONETIC} [^aeiou]/e/$:i /l/$:li /n/$:ni /m/$:mi /d/$:di /t/$:tti,ti /r/$:ri`,
  },
  fr: {
    rules: `/ity/$:ité /ism/$:isme /ist/$:iste /ics/$:ique /ical/$:ique /ic/$:ique /sis/$:se /itis/$:ite /oma/$:ome /y/$:ie
      /ia/$:ie,ia /ous/$:eux /ive/$:if /ary/$:aire /ene/$:ène /en/$:ène,en /ide/$:ide,ure /id/$:ide /in/$:ine /meter/$:mètre /or/$:eur
      ae:é oe:œ,é /e/[^aeiouy]e$:è /e/([^aeiouyx]|[cpt]h|[bcdgpt][lr])?[aeiouy]:é,e /m/$:me,m /ph/$:phe`,
  },
  hr: { rules: SOUTH_SLAVIC },
  hu: {
    rules: `/tion/$:ció /ism/$:izmus /y/$:ia /ics/$:ika /ic/$:ikus ch:k,ch /c/[eiy]:c c:k y:i qu:kv [aeiouy]/s/[aeiouy]:z,sz
      /s/$:s,sz s:sz ${PHONETIC} ${SILENT_E}`,
    stress: 'aá eé ií oó',
  },
  id: {
    rules: `/tion/$:si /ity/$:itas /ism/$:isme /y/$:i /ics/$:ika /ide/$:ida /ose/$:osa /ene/$:ena /ive/$:if ch:k /c/[eiy]:s c:k y:i
      x:ks qu:ku ${PHONETIC} ${SINGLE} ${SILENT_E},a`,
  },
  it: {
    rules: `/ction/$:zione /tion/$:zione /ity/$:ità /sis/$:si /itis/$:ite /ence/$:enza /ene/$:ene /en/$:ene /one/$:one /ol/$:olo /ole/$:olo
      /ose/$:osio /ase/$:asi /ide/$:ide,ido,uro /ite/$:ite /ac/$:ac /or/$:ore /on/$:one /al/$:ale ${IBERIAN} /ch/[eiy]:ch ch:c
      /mph/:nf rrh:rr ${PHONETIC} h:∅ y:i ^/x/:x x:ss,s,x ct:tt pt:tt /ti/[ao]:zi,ti`,
  },
  lt: {
    rules: `/tion/$:cija /sis/$:zė /y/$:ija /ia/$:ija /ium/$:is /ics/$:ika /meter/$:metras /ose/$:ozė [^aeiou]/e/$:as,ė /n/$:nas
      /l/$:lis,las /m/$:mas /d/$:das /t/$:tas x:ks y:i qu:kv ${WEST_SLAVIC}`,
  },
  lv: {
    rules: `/tion/$:cija /y/$:ija /ia/$:ija /ium/$:ijs /ine/$:īns /in/$:īns /ene/$:ēns /ide/$:īds /ate/$:āts /ose/$:oze /ism/$:isms
      /l/$:ls /n/$:ns [^aeiou]/e/$:s ch:h x:ks y:i ${WEST_SLAVIC}`,
  },
  nl: {
    rules: `/tion/$:tie /ity/$:iteit /ism/$:isme /ics/$:ica,iek /ical/$:isch /ic/$:isch /sis/$:se /y/$:ie /ia/$:ie,ia /ine/$:ine
      eine:eïne /in/$:ine /ene/$:een /ane/$:aan /ate/$:aat /ite/$:iet /ive/$:ief /scope/$:scoop /one/$:on,oon /ole/$:ol,ool ph:f ae:e ch:ch
      /c/[aoulrt]:c,k /e/$:e,∅`,
  },
  no: { rules: `/tion/$:sjon /ity/$:itet /ism/$:isme /sis/$:se x:ks ${NORDIC}` },
  pl: {
    rules: `/tion/$:cja /sis/$:za /y/$:ia /ium/$:∅,ium /meter/$:metr /ics/$:yka,ika /ic/$:iczny,yczny [cdtrz]/ine/$:yna /ine/$:ina
      [cdtrz]/in/$:yna /in/$:ina [cdtrsz]/i/:y,i y:y,i x:ks v:w qu:kw ${WEST_SLAVIC}`,
  },
  pt: {
    rules: `/tion/$:ção /ity/$:idade /ence/$:ência /sis/$:se /itis/$:ite /ac/$:aco,ac /ide/$:ida,eto,ido,ídeo /ose/$:ose /ase/$:ase ${IBERIAN}
      ^/s/[cpt]:es /ch/[eiy]:qu ch:c y:i /mph/:nf rrh:rr rr:rr ss:ss ${PHONETIC} ${SINGLE}`,
    stress: 'aá aâ eé eê ií oó oô uú',
  },
  ro: {
    rules: `/tion/$:ție /ity/$:itate /sis/$:ză /itis/$:ită /ine/$:ină /in/$:ină /ium/$:iu /y/$:ie /ia/$:ie /ics/$:ică /meter/$:metru
      /ch/[eiy]:ch ch:c y:i [aeiouy]/s/[aeiouy]:z,s ${PHONETIC} ${SINGLE} ${SILENT_E},ă`,
  },
  ru: {
    rules: `/tion/$:ция /sis/$:з /itis/$:ит /y/$:ия /ia/$:ия /ium/$:ий /ics/$:ика /ic/$:ический /meter/$:метр ^/e/:э eu:ев,ей
      [aiouy]/e/.:э,е /l/[^aeiouyl]:ль,л /l/$:л,ль lu:лю,лу eth:эт,ет ${CYRILLIC}`,
  },
  sk: { rules: `/tion/$:cia /y/$:ia /ene/$:én /ine/$:ín /in/$:ín ${CZECH}`, stress: 'aá oó eé yý' },
  sl: { rules: SOUTH_SLAVIC },
  sr: {
    rules: `/tion/$:ција /sis/$:за /y/$:ија /ia/$:ија /ium/$:ијум /ism/$:изам /meter/$:метар /ics/$:ика h:х j:ј ${CYRILLIC}`,
  },
  sv: { rules: `/ity/$:itet /sis/$:s /itis/$:it /meter/$:meter ${NORDIC}` },
  tr: {
    rules: `/tion/$:syon /ism/$:izm /logy/$:loji /y/$:i /ia/$:i /ium/$:yum /sis/$:z /itis/$:it /ide/$:it,id,ür /meter/$:metre ch:k
      /c/[eiy]:s c:k /g/[eiy]:j y:i x:ks u:u,ü [aeiouy]/s/[aeiouy]:z,s ${PHONETIC} ${SINGLE} ${SILENT_E}`,
  },
  uk: {
    rules: `/tion/$:ція /sis/$:з /itis/$:ит,іт /y/$:ія /ia/$:ія /ium/$:ій /ics/$:ика,іка /meter/$:метр eu:ев,ей [aeo]/i/:ї
      ([cdtrszx]|th)/i/[^aeiou]:и ([cdtrszx]|th)/y/[^aeiou]:и i:і y:і,и /l/[^aeiouyl]:ль,л /l/$:л,ль lu:лю,лу ${CYRILLIC}`,
  },
};
