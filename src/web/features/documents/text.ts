import { defineText } from '../../lib/text.ts';

export const t = defineText('documents', {
  en: {
    documents: 'Documents',
    document: 'Document',
    description: 'Description',
    belongsTo: 'Belongs to',
    profile: 'The profile',
    order: '{{service}}, order {{number}}',
    file: 'File',
    size: 'Size',
    uploaded: 'Uploaded',
    uploadedBy: 'Uploaded by',
    firmOnly: 'Firm only',
    details: 'Details',
    download: 'Download',
    'empty.title': 'No documents yet',
    'empty.text':
      'Keep signed forms, résumés and certificates with the profile. They are encrypted.',

    'upload.title': 'Upload documents',
    'upload.text': 'Files are encrypted, and seen by those who can see this profile.',
    'upload.drop': 'Drop files here, or click to choose',
    'upload.choose': 'Files to upload',
    'upload.limits': 'PDF, Word, Excel, text or image files, of up to 6 MB each',
    'upload.descriptionOf': 'Description of {{name}}',
    'upload.remove': 'Remove {{name}}',
    'upload.progress': 'Progress of {{name}}',
    'upload.done': 'Uploaded',
    'upload.submit': 'Upload',
    'upload.firmOnly': "Only the firm's staff may see these",
    'upload.chooseOrder': 'Choose an order',
    'upload.summary': '{{done}} of {{total}} uploaded. The others say what went wrong.',

    describe: 'Edit description',
    edit: 'Edit',
    save: 'Save',
    delete: 'Delete',
    'delete.title': 'Delete this document?',
    'delete.text': '“{{description}}” and its file, {{fileName}}, will be deleted for good.',

    'preview.none.title': 'No preview',
    'preview.none.text': 'This file cannot be shown here. Download it to open it.',
    'preview.barred.text': 'Opening a document needs the permission to view orders.',
    'preview.page': 'Page {{number}} of {{description}}',
    'preview.part': 'This is only the start of the file. Download it to see the rest.',
  },
});
